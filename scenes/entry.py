"""Asks for one line of text."""

import string
import unicodedata
from collections.abc import Callable
from typing import NamedTuple

from game.content.text import say
from game.content.typed_names import is_visible
from game.errors import BadInputError
from game.ui import clipboard, fonts, theme
from game.ui.intents import Intent
from game.ui.screen_keyboard import ScreenKeyboard
from game.ui.spots import Spot
from game.ui.stage import Stage
from game.ui.widgets import Button, Widgets
from scenes.dialog import Dialog


class Form(NamedTuple):
    longest: int = 48
    digits: bool = False
    may_be_empty: bool = False

    def allows(self, character: str) -> bool:
        return character in string.digits if self.digits else character.isprintable()


_ANY_LINE = Form()


class EntryScene(Dialog):
    """Its words are `title`, `note` and `agree` under a key. `accept` may raise BadInputError."""

    def __init__(
        self,
        stage: Stage,
        key: str,
        text: str,
        accept: Callable[[str], object],
        form: Form = _ANY_LINE,
    ) -> None:
        super().__init__(stage)
        self._key, self.text, self._accept, self._form = key, text, accept, form
        # The suggested text gives way to the first thing that is typed.
        self._suggested, self.problem = bool(text), ""
        self._composing = ""
        self._keyboard = ScreenKeyboard(self._write, self._erase, digits=form.digits)

    def _write(self, text: str) -> None:
        if typed := "".join(filter(self._form.allows, text)):
            kept = "" if self._suggested else self.text
            self.text = unicodedata.normalize("NFC", kept + typed)[: self._form.longest]
            self._suggested, self.problem = False, ""

    def _erase(self) -> None:
        self.text, self._suggested, self.problem = self.text[:-1], False, ""

    def type_text(self, text: str) -> None:
        self._composing = ""
        self._write(text)
        self.spots.focus_default()  # so that Enter agrees

    def compose_text(self, text: str) -> None:
        self._composing = "".join(filter(str.isprintable, text))

    @property
    def shown(self) -> str:
        if not self._composing:
            return self.text
        return f"{'' if self._suggested else self.text}[{self._composing}]"

    @property
    def warning(self) -> str:
        if self.problem:
            return self.problem[0].upper() + self.problem[1:]
        if self.text.strip() and not is_visible(self.text):
            return say("controls.invisible")
        if lacking := fonts.lacking(self.text):
            return say("controls.no_font", amount=len(lacking))
        return ""

    def handle(self, intent: Intent) -> None:
        if self._composing and intent.device == "keyboard":
            return  # the keys are the input method's
        if intent.key == "erase":
            self._erase()
        elif intent.kind == "paste":
            self.type_text(clipboard.read())
        elif not (intent.key or self._keyboard.takes(intent)):
            super().handle(intent)

    def _agree(self) -> None:
        self.back()
        try:
            self._accept(self.text.strip())
        except BadInputError as error:
            self.problem = str(error)
            self.stage.push(self)

    def draw(self, ui: Widgets) -> None:
        keys_height = 130 if self._form.digits else 220
        column = self.frame(ui, say(f"{self._key}.title"), (720, 316 + keys_height))
        agree = self._agree if is_visible(self.text) or self._form.may_be_empty else None
        buttons = [
            Button("cancel", say("menus.cancel"), self.back),
            Button("agree", say(f"{self._key}.agree"), agree, primary=True),
        ]
        ui.row(column.bottom(40, 12), buttons)
        self._keyboard.draw(ui, column.bottom(keys_height))
        ui.paragraph(column, say(f"{self._key}.note"), theme.BODY.sized(16), centred=True)
        rect = column.top(38, 10)
        ui.field(rect, Spot("entry", rect, readout=True), self.shown, "", typing=True)
        self.stage.compose_at(rect)
        if warning := self.warning:
            ui.paragraph(column, warning, theme.BODY.tinted(theme.RED), centred=True)
