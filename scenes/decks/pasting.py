"""What was made of the list on the clipboard, before any of it goes into a deck."""

from game.content.inwo.deck_text import Imported
from game.content.text import say
from game.ui import theme
from game.ui.canvas import split
from game.ui.intents import Intent
from game.ui.spots import Action, Spot
from game.ui.stage import Stage
from game.ui.widgets import Button, Widgets
from scenes.dialog import Dialog
from scenes.pager import Pager

_ROWS = 12
_ROW_HEIGHT = 26
_WIDTH = 860


class PasteScene(Dialog):
    def __init__(
        self, stage: Stage, imported: Imported, as_new: Action, merge: Action | None
    ) -> None:
        super().__init__(stage)
        self.imported = imported
        self._pager = Pager("page", _ROWS)
        answers = [
            Button("as_new", say("decks.paste.as_new"), as_new, hotkey="n", primary=True),
            *([Button("merge", say("decks.paste.merge"), merge, hotkey="a")] if merge else []),
        ]
        self._answers = answers if imported.draft.size else []

    def handle(self, intent: Intent) -> None:
        if intent.kind == "zoom":
            self._pager.scroll(intent.by[1])
        else:
            super().handle(intent)

    def _summary(self) -> str:
        draft, mistakes = self.imported
        if not draft.size:
            return say("decks.paste.nothing")
        left_out = say("decks.paste.mistakes", amount=len(mistakes)) if mistakes else ""
        return f"{say('decks.paste.read', amount=draft.size)} {left_out}"

    def draw(self, ui: Widgets) -> None:
        canvas, mistakes, style = ui.canvas, self.imported.mistakes, theme.BODY.sized(17)
        shown = self._pager.shown(mistakes)
        height = canvas.height_of(self._summary(), style, _WIDTH - 48)
        height += min(len(mistakes), _ROWS) * _ROW_HEIGHT + 40 * (self._pager.pages > 1)
        column = self.frame(ui, say("decks.paste.title"), (_WIDTH, height + 160))
        ui.paragraph(column, self._summary(), style, centred=True)
        for line, cause in shown:
            place, words = split(column.top(_ROW_HEIGHT, 0), 1, 11)
            label = say("decks.paste.line", line=line)
            canvas.text(label, theme.LABEL.sized(17).tinted(theme.RED), place.midleft)
            ui.spots.add(Spot(f"mistake.{line}", words, readout=True))
            canvas.label(cause[0].upper() + cause[1:], theme.BODY, words)
        if self._answers:
            self.answer_row(ui, column, self._answers)
        else:
            self.close_button(ui, column)
        if self._pager.pages > 1:
            self._pager.draw(ui, column.bottom(30).inflate(-540, 0))
