"""The settings, a few to a tab."""

from functools import partial

from game.content.text import has, say
from game.ui import theme
from game.ui.canvas import Column, split
from game.ui.widgets import Button, Widgets, tabs
from scenes.controls import ControlsScene
from scenes.dialog import Dialog
from scenes.services import Services

_TABS = {
    "game": ("speed", "full_screen", "stop_always", "always_wait", "practice"),
    "access": ("text_size", "palette", "reduced_motion", "speed"),
    "sound": ("effects_volume", "stings_volume", "music_volume", "talk"),
}


class SettingsScene(Dialog):
    def __init__(self, app: Services) -> None:
        super().__init__(app.stage)
        self._app, self._tab = app, "game"

    def _open(self, tab: str) -> None:
        self._tab = tab

    def _show_controls(self) -> None:
        self.stage.push(ControlsScene(self._app))

    def draw(self, ui: Widgets) -> None:
        column = self.frame(ui, say("menus.settings"), (820, 640))
        labels = {tab: say(f"menus.setting.tab.{tab}") for tab in _TABS}
        keys = Button("controls", say("menus.setting.tab.controls"), self._show_controls)
        ui.row(column.top(36, 18), [*tabs(labels, self._tab, self._open), keys])
        self.close_button(ui, column)
        for name in _TABS[self._tab]:
            self._draw_setting(ui, column, name)

    def _draw_setting(self, ui: Widgets, column: Column, name: str) -> None:
        key, value = f"menus.setting.{name}", getattr(self._app.settings, name)
        label, control = split(column.top(34, 4), 1.2, 1)
        ui.canvas.label(say(f"{key}.label"), theme.BODY.sized(18), label)
        word = f"{key}.{str(value).lower()}"
        shown = say(word) if has(word) else say("menus.setting.percent", amount=value)
        ui.cycler(control, name, shown, partial(self._app.change_setting, name))
        ui.paragraph(column, say(f"{key}.tip"), theme.NOTE.sized(14.5))
        column.top(0, 10)
