"""Small parts of the side panel, for questions that are put to several seats."""

from game.content.text import say
from game.ui import access, theme
from game.ui.canvas import Column, split
from game.ui.widgets import Button, Widgets


def draw_patience(
    ui: Widgets, column: Column, left: float | None, whole: float, *, held: bool
) -> None:
    """It is `held` while anybody is looking away."""
    if left is not None:
        label, meter = split(column.bottom(access.room(16), 3), 1, 1.2)
        ui.canvas.label(say("hotseat.held" if held else "hotseat.goes_on"), theme.CAPTION, label)
        ui.meter(meter.inflate(0, 5 - meter.height), round(left / whole, 2), theme.GILT)


def in_pairs(buttons: list[Button]) -> list[list[Button]]:
    return [buttons[index : index + 2] for index in range(0, len(buttons), 2)]
