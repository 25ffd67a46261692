"""The round picture that stands for whoever has a seat."""

from pygame import FRect

from game.storage.occupant import Occupant
from game.ui import theme, tokens
from game.ui.canvas import Canvas


def draw_badge(canvas: Canvas, occupant: Occupant, side: float, row: FRect) -> None:
    picture = f"emblems/{occupant.emblem}"
    badge = tokens.badge(canvas.px(side), picture, theme.INK, occupant.colour, occupant.colour)
    canvas.blit(badge, row.midleft, "midleft")
