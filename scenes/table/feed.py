"""The latest lines of the log, for the side panel."""

from collections.abc import Sequence

from game.presentation.wording import Line
from game.ui import theme
from game.ui.canvas import Column
from game.ui.widgets import Widgets


def draw_feed(ui: Widgets, column: Column, lines: Sequence[Line]) -> None:
    """As many of the last lines as fit, oldest first."""
    room, fitting = column.free.height, []
    for line in reversed(lines):
        style = theme.SECTION if line.heading else theme.BODY.tinted(line.colour)
        room -= ui.canvas.height_of(line.text, style, column.free.width) + 6
        if room < 0:
            break
        fitting.append((line.text, style))
    for text, style in reversed(fitting):
        ui.paragraph(column, text, style)
