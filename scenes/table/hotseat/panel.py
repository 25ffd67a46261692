"""Small parts of the side panel, for questions that are put to several seats."""

from game.content.text import say
from game.ui import theme
from game.ui.canvas import Column, split
from game.ui.widgets import Button, Widgets


def draw_patience(ui: Widgets, column: Column, left: float | None, whole: float) -> None:
    if left is not None:
        label, meter = split(column.bottom(14, 4), 1, 1.6)
        ui.canvas.text(say("couch.goes_on"), theme.CAPTION, label.midleft)
        ui.meter(meter.inflate(0, -9), round(left / whole, 2), theme.GILT)


def in_pairs(buttons: list[Button]) -> list[list[Button]]:
    return [buttons[index : index + 2] for index in range(0, len(buttons), 2)]
