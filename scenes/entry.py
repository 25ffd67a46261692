"""Asks for one line of text."""

from collections.abc import Callable

from game.content.text import say
from game.errors import BadInputError
from game.ui import clipboard, theme
from game.ui.intents import Intent
from game.ui.spots import Spot
from game.ui.stage import Stage
from game.ui.widgets import Button, Widgets
from scenes.dialog import Dialog

_LONGEST = 48


class EntryScene(Dialog):
    """Its words are `title`, `note` and `agree` under a key. `accept` may raise BadInputError."""

    def __init__(self, stage: Stage, key: str, text: str, accept: Callable[[str], object]) -> None:
        super().__init__(stage)
        self._key, self.text, self._accept = key, text, accept
        # The suggested text gives way to the first thing that is typed.
        self._suggested, self.problem = bool(text), ""

    def type_text(self, text: str) -> None:
        kept = "" if self._suggested else self.text
        self.text = (kept + "".join(filter(str.isprintable, text)))[:_LONGEST]
        self._suggested, self.problem = False, ""

    def handle(self, intent: Intent) -> None:
        if intent.key == "erase":
            self.text, self._suggested, self.problem = self.text[:-1], False, ""
        elif intent.kind == "paste":
            self.type_text(clipboard.read())
        elif not intent.key:
            super().handle(intent)

    def _agree(self) -> None:
        self.back()
        try:
            self._accept(self.text.strip())
        except BadInputError as error:
            self.problem = str(error)
            self.stage.push(self)

    def draw(self, ui: Widgets) -> None:
        column = self.frame(ui, say(f"{self._key}.title"), (640, 320))
        agree = self._agree if self.text.strip() else None
        buttons = [
            Button("cancel", say("menus.cancel"), self.back),
            Button("agree", say(f"{self._key}.agree"), agree, primary=True),
        ]
        ui.row(column.bottom(40, 12), buttons)
        ui.paragraph(column, say(f"{self._key}.note"), theme.BODY.sized(16), centred=True)
        rect = column.top(38, 10)
        ui.field(rect, Spot("entry", rect, lambda: None), self.text, "", typing=True)
        if self.problem:
            problem = self.problem[0].upper() + self.problem[1:]
            ui.paragraph(column, problem, theme.BODY.tinted(theme.RED), centred=True)
