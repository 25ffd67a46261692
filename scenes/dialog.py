"""The frame that overlays share."""

from collections.abc import Sequence

from game.content.text import say
from game.ui import access, scroll, theme
from game.ui.canvas import Column, box_at
from game.ui.scene import Scene
from game.ui.spots import Action
from game.ui.stage import Stage
from game.ui.widgets import Button, Widgets

_MARGINS = (48, 40)
_EDGE = 12
_TITLE = theme.HEADING.sized(26)
# The share of a dialog's height that is text, as buttons and pictures do not grow.
_TEXT_SHARE = 0.6
# The margins, the title and a row of buttons.
_FURNITURE = 160


class Dialog(Scene):
    overlay = True

    def __init__(self, stage: Stage) -> None:
        super().__init__()
        self.stage = stage

    def back(self) -> None:
        self.stage.pop()

    def closing(self, action: Action) -> Action:
        """The same action, done once this dialog has gone."""

        def close_and_act() -> None:
            self.back()
            action()

        return close_and_act

    def frame(self, ui: Widgets, title: str, size: tuple[float, float]) -> Column:
        """`size` is for the usual text. Larger text gets more, as far as the window allows."""
        return _open(ui, title, (access.room(size[0]), access.room(size[1], _TEXT_SHARE)))

    def frame_around(
        self, ui: Widgets, title: str, width: float, content: scroll.Content
    ) -> Column:
        """Just tall enough for its content, which scrolls if need be. Returns the buttons' room."""
        width = min(access.room(width), ui.canvas.rect.width - 2 * _EDGE)
        height = scroll.height_of(ui, content, width - _MARGINS[0])
        column = _open(ui, title, (width, height + _FURNITURE))
        foot = column.bottom(40, 12)
        scroll.draw(ui, "dialog", column, content)
        return Column(foot)

    def answer_row(self, ui: Widgets, column: Column, answers: Sequence[Button]) -> None:
        """Buttons that each end the dialog, and Cancel."""
        buttons = [b._replace(action=b.action and self.closing(b.action)) for b in answers]
        ui.row(column.bottom(40, 12), [*buttons, Button("cancel", say("menus.cancel"), self.back)])

    def close_button(self, ui: Widgets, column: Column, *, primary: bool = True) -> None:
        row = column.bottom(40, 12)
        button = Button("close", say("menus.close"), self.back, primary=primary)
        ui.button(box_at(row.center, (200, row.height)), button)


def _open(ui: Widgets, title: str, size: tuple[float, float]) -> Column:
    window = ui.canvas.rect
    box = box_at(window.center, size).clip(window.inflate(-2 * _EDGE, -_EDGE))
    ui.canvas.panel(box)
    column = Column(box.inflate(-_MARGINS[0], -_MARGINS[1]))
    ui.heading(column, title, _TITLE)
    column.top(0, 6)
    return column
