"""What was made of a list, before any of it goes into a deck. A guess is accepted with a click."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.content.inwo import deck_text
from game.content.inwo.deck_draft import MAX_CARDS, DeckDraft
from game.content.inwo.deck_reader import Mistake
from game.content.text import say
from game.session.edited_deck import EditedDeck
from game.ui import theme
from game.ui.canvas import split
from game.ui.spots import Spot
from game.ui.stage import Stage
from game.ui.widgets import Button, Widgets
from scenes.pager import PagedDialog, Pager

_ROWS = 10
_ROW_HEIGHT = 36
_WIDTH = 1120
_GUESSES_SHOWN = 2
_GUESS_WIDTH = 250


class PasteScene(PagedDialog):
    def __init__(
        self,
        stage: Stage,
        edited: EditedDeck,
        text: str,
        use: Callable[[DeckDraft], object],
        *,
        from_file: bool = False,
    ) -> None:
        super().__init__(stage)
        self._edited, self._text, self._use, self._from_file = edited, text, use, from_file
        self._meant: dict[str, str] = {}
        self.imported = deck_text.parse(text, edited.pack)
        self._pager = Pager("page", _ROWS)

    def _accept(self, unknown: str, card: str) -> None:
        self._meant[unknown] = card
        self.imported = deck_text.parse(self._text, self._edited.pack, self._meant)

    def _answers(self) -> list[Button]:
        draft, held = self.imported.draft, self._edited.draft.size
        as_new = partial(self._use, draft)
        answers = [Button("as_new", say("decks.paste.as_new"), as_new, hotkey="n", primary=True)]
        if held and held + draft.size <= MAX_CARDS and not self._from_file:
            merge = partial(self._edited.add, *draft.all_cards)
            answers.append(Button("merge", say("decks.paste.merge"), merge, hotkey="a"))
        return answers

    def _summary(self) -> str:
        draft, mistakes, _ = self.imported
        if not (draft.size or mistakes):
            return say("decks.paste.empty_file" if self._from_file else "decks.paste.nothing")
        sentences = [say("decks.paste.read", amount=draft.size)]
        if lines := {mistake.line for mistake in mistakes}:
            sentences.append(say("decks.paste.mistakes", amount=len(lines)))
        if any(mistake.guesses for mistake in mistakes):
            sentences.append(say("decks.paste.guesses"))
        return " ".join(sentences)

    def draw(self, ui: Widgets) -> None:
        _, mistakes, skipped = self.imported
        rows = [*((each, theme.RED) for each in mistakes), *((e, theme.MUTED) for e in skipped)]
        shown, style = self._pager.shown(rows), theme.BODY.sized(17)
        width = _WIDTH if rows else 760
        height = ui.canvas.height_of(self._summary(), style, width - 48)
        height += min(len(rows), _ROWS) * _ROW_HEIGHT
        if self._pager.pages > 1:
            height += 40
        title = say("decks.paste.file" if self._from_file else "decks.paste.title")
        column = self.frame(ui, title, (width, height + 160))
        ui.paragraph(column, self._summary(), style, centred=True)
        for index, (mistake, colour) in enumerate(shown):
            self._draw_row(ui, column.top(_ROW_HEIGHT - 4, 4), index, mistake, colour)
        if self.imported.draft.size:
            self.answer_row(ui, column, self._answers())
        else:
            self.close_button(ui, column)
        self.draw_pager(ui, column)

    def _draw_row(self, ui: Widgets, row: FRect, index: int, mistake: Mistake, colour: str) -> None:
        place, words = split(row, 1, 11)
        label = say("decks.paste.line", line=mistake.line)
        ui.canvas.label(label, theme.LABEL.sized(17).tinted(colour), place)
        if buttons := self._guess_buttons(index, mistake):
            room = _GUESS_WIDTH * len(buttons)
            words, guesses = split(words, words.width - room, room)
            ui.row(guesses, buttons)
        cause = mistake.cause[0].upper() + mistake.cause[1:]
        ui.spots.add(Spot(f"mistake.{index}", words, tip=cause, readout=True))
        ui.canvas.label(cause, theme.BODY, words)

    def _guess_buttons(self, index: int, mistake: Mistake) -> list[Button]:
        return [
            Button(
                f"guess.{index}.{rank}",
                card,
                partial(self._accept, mistake.unknown, card),
                say("decks.paste.accept", name=mistake.unknown, card=card),
            )
            for rank, card in enumerate(mistake.guesses[:_GUESSES_SHOWN])
        ]
