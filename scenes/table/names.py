"""A name is cut short where it does not fit, as a smaller one would not read from a sofa."""

from pygame import FRect

from game.ui.canvas import Canvas
from game.ui.theme import Style


def draw_name(canvas: Canvas, name: str, style: Style, row: FRect) -> None:
    shown = name
    while len(shown) > 1 and canvas.width_of(shown, style) > row.width:
        shown = shown[:-2].rstrip() + "…"
    place = canvas.text(shown, style, row.midleft)
    if shown != name:
        canvas.cut_short.append((place, name))
