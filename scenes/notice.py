"""Tells the player what has been done, or what went wrong and what became of it."""

import textwrap
from collections.abc import Sequence

from game.content.text import say
from game.ui import theme
from game.ui.canvas import Column
from game.ui.spots import Action
from game.ui.stage import Stage
from game.ui.widgets import Button, Widgets
from scenes.dialog import Dialog

_WIDTH = 760
_LONGEST_WORD = 80


def describe_error(error: Exception) -> str:
    """The file and the cause, without the system's error number."""
    if not isinstance(error, OSError) or not error.strerror:
        return str(error)
    if isinstance(error, FileExistsError) and not error.filename2:  # from making a folder
        return say("menus.notice.not_a_folder", path=error.filename)
    path = error.filename2 or error.filename  # the second is where a draft was to go
    return f"{path}: {error.strerror}" if path else error.strerror


def printable(text: str) -> str:
    """A damaged file, or its name, may hold characters that no font can be asked for."""
    return "".join(filter(str.isprintable, text))


def first_few(lines: Sequence[str], most: int, more: str) -> str:
    """`more` is the key of a last line that counts the rest."""
    told = [printable(line) for line in lines[:most]]
    if untold := len(lines) - len(told):
        told.append(say(more, amount=untold))
    return "\n".join(told)


class NoticeScene(Dialog):
    def __init__(self, stage: Stage, message: str, title: str = "") -> None:
        super().__init__(stage)
        self._title = title or say("menus.notice.title")
        # A path has no spaces to wrap at.
        self.message = "\n".join(textwrap.fill(line, _LONGEST_WORD) for line in message.split("\n"))

    def draw(self, ui: Widgets) -> None:
        self.close_button(ui, self.frame_around(ui, self._title, _WIDTH, self._draw_message))

    def _draw_message(self, ui: Widgets, column: Column) -> None:
        ui.paragraph(column, self.message, theme.BODY.sized(16))


class ErrorReportScene(NoticeScene):
    """After an unexpected error: where its report is, and the way back into the game."""

    def __init__(self, stage: Stage, fate: str, resume: Action | None) -> None:
        super().__init__(stage, say("menus.mishap.message", fate=fate), say("menus.mishap.title"))
        self._resume = resume

    def close_button(self, ui: Widgets, column: Column, *, primary: bool = True) -> None:
        tip = "" if self._resume else say("menus.title.no_save")
        buttons = [
            Button("close", say("menus.pause.to_title"), self.back),
            Button("continue", say("menus.mishap.resume"), self._resume, tip, primary=primary),
        ]
        ui.row(column.bottom(40, 12), buttons)
