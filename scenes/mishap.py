"""After an unexpected error: where its report is, and the way back into the game."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from game.content.text import say
from game.storage import folder
from game.ui.canvas import Column
from game.ui.widgets import Button, Widgets
from scenes.notice import NoticeScene

if TYPE_CHECKING:
    from scenes.app import App


class MishapScene(NoticeScene):
    def __init__(self, app: App, fate: str) -> None:
        message = say("menus.mishap.message", fate=fate)
        super().__init__(app.stage, message, say("menus.mishap.title"))
        modes = folder.autosaved_modes()
        self._resume = partial(app.resume, modes[0]) if modes else None

    def close_button(self, ui: Widgets, column: Column, *, primary: bool = True) -> None:
        tip = "" if self._resume else say("menus.title.no_save")
        buttons = [
            Button("close", say("menus.pause.to_title"), self.back),
            Button("continue", say("menus.mishap.resume"), self._resume, tip, primary=primary),
        ]
        ui.row(column.bottom(40, 12), buttons)
