"""All that the title screen leaves for later."""

from pygame import FRect

from game.content.text import say
from game.ui import theme
from game.ui.canvas import split
from game.ui.widgets import Widgets
from scenes.dialog import Dialog
from scenes.navigator import Navigator, Screen

# Each with its icon and its key.
_SCREENS: tuple[tuple[Screen, str, str], ...] = (
    ("lessons", "hint", "t"),
    ("puzzles", "goal", "p"),
    ("help", "book", "h"),
    ("records", "trophy", "r"),
    ("archive", "play", "a"),
    ("library", "search", "l"),
    ("decks", "deck", "d"),
)
_GAP = 8


class MoreScene(Dialog):
    """It gives way to the screen that is picked, which so closes to the title."""

    def __init__(self, app: Navigator) -> None:
        super().__init__(app.stage)
        self._app = app

    def draw(self, ui: Widgets) -> None:
        column = self.frame(ui, say("menus.more.title"), (780, 520))
        self.close_button(ui, column)
        height = column.free.height / len(_SCREENS) - _GAP
        for screen, icon, hotkey in _SCREENS:
            self._draw_row(ui, column.top(height, _GAP), screen, icon, hotkey)

    def _draw_row(self, ui: Widgets, row: FRect, screen: Screen, icon: str, hotkey: str) -> None:
        picture, name, about = split(row, 1, 6, 10, gap=14)
        button = self._app.opener(screen, say(f"menus.more.{screen}.name"), hotkey)
        ui.canvas.icon(f"icons/{icon}", 30, picture.center)
        ui.button(name, button._replace(action=button.action and self.closing(button.action)))
        ui.canvas.block(say(f"menus.more.{screen}.about"), theme.BODY.sized(16), about)
