"""The parts of the table that never move, drawn once for a window size."""

from functools import lru_cache

from pygame import Surface

from game.ui import theme, tokens
from game.ui.canvas import Canvas
from scenes.table.layout import Layout


@lru_cache(maxsize=1)
def backdrop(size: tuple[int, int]) -> Surface:
    canvas = Canvas(tokens.felt(size, (0.38, 0.58)).copy())
    layout = Layout(canvas.rect, 0, 0, 0)
    bar = layout.top_bar
    canvas.fill(bar, "#101218")
    canvas.rule(bar.left, bar.right, bar.bottom, theme.DARK_GOLD)
    canvas.icon("emblems/hidden-hand", 38, (28, bar.centery))
    canvas.panel(layout.bottom_bar)
    canvas.panel(layout.panel)
    canvas.plate(layout.threat, ("#241217", "#120C10"), ("#9A3A38", "#4A2223"), 8)
    return canvas.surface
