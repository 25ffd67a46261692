"""A large line that gives up size, and not words, where the duel is narrow."""

from pygame import FRect

from game.ui.canvas import Canvas
from game.ui.theme import Style

_SMALLEST = 14


def draw_headline(canvas: Canvas, text: str, style: Style, row: FRect) -> None:
    share = min(row.width / max(canvas.width_of(text, style), 1), 1)
    size = max(int(style.size * share), _SMALLEST)
    canvas.text(text, style.sized(size), row.center, "center", row.width)
