"""The latest lines of the log, for the side panel."""

from collections.abc import Sequence

from game.presentation.wording import Line
from game.ui import theme
from game.ui.canvas import Column
from game.ui.spots import Spot
from game.ui.widgets import Widgets

_PINNED = theme.BODY.sized(14.5).tinted(theme.EMBER)
_LEAST_ROOM = 18


def draw_pinned(ui: Widgets, column: Column, text: str) -> None:
    """Where room is short, its tip has it in full."""
    if text and column.free.height >= _LEAST_ROOM:
        height = ui.canvas.height_of(text, _PINNED, column.free.width)
        place = column.top(min(height, column.free.height), 6)
        ui.spots.add(Spot("pinned_news", place, tip=text, readout=True))
        ui.canvas.block(text, _PINNED, place)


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
