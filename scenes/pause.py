"""The settings and, during a game, the ways out of it."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from game.content.text import say
from game.storage.settings import VALUES
from game.ui import theme
from game.ui.canvas import split
from game.ui.widgets import Button, Widgets
from scenes.dialog import Dialog

if TYPE_CHECKING:
    from scenes.app import App


class PauseScene(Dialog):
    def __init__(self, app: App, *, in_game: bool) -> None:
        super().__init__(app.stage)
        self._app, self._in_game = app, in_game

    def draw(self, ui: Widgets) -> None:
        app = self._app
        title = say("menus.pause.title" if self._in_game else "menus.settings")
        column = self.frame(ui, title, (600, 440 if self._in_game else 310))
        for name in VALUES:
            label, control = split(column.top(34, 14), 1, 1.2)
            ui.canvas.text(say(f"menus.setting.{name}.label"), theme.BODY.sized(17), label.midleft)
            value = say(f"menus.setting.{name}.{str(getattr(app.settings, name)).lower()}")
            tip = say(f"menus.setting.{name}.tip")
            ui.cycler(control, name, value, partial(app.change_setting, name), tip)
        if not self._in_game:
            self.close_button(ui, column)
            return
        ui.row(
            column.bottom(42, 10),
            [
                Button("title", say("menus.pause.to_title"), app.show_title, hotkey="t"),
                Button("new", say("menus.title.new"), app.show_setup, hotkey="n"),
                Button("quit", say("menus.quit"), app.stage.quit, hotkey="q"),
            ],
        )
        ui.row(
            column.bottom(42, 10),
            [
                Button("help", say("menus.help"), app.show_help, hotkey="h"),
                Button("library", say("menus.library.title"), app.show_library, hotkey="l"),
            ],
        )
        ui.button(
            column.bottom(46, 10),
            Button("resume", say("menus.pause.resume"), self.back, primary=True),
        )
        ui.canvas.text(say("menus.pause.saved"), theme.NOTE, column.bottom(20).center, "center")
