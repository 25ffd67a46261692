"""The round picture that stands for whoever has a seat."""

from pygame import FRect

from game.content import cast
from game.storage.occupant import Occupant
from game.ui import theme, tokens
from game.ui.canvas import Canvas, split

_IN_PLACE_OF_A_NAME = 26


def draw_badge(canvas: Canvas, occupant: Occupant, side: float, row: FRect) -> None:
    pixels, colour = canvas.px(side), occupant.colour
    if portrait := cast.portrait_of(occupant.character):
        badge = tokens.cameo(pixels, portrait, colour)
    else:
        badge = tokens.badge(pixels, f"emblems/{occupant.emblem}", theme.INK, colour, colour)
    canvas.blit(badge, row.midleft, "midleft")


def name_within(canvas: Canvas, occupant: Occupant, style: theme.Style, width: float) -> str:
    """A character drops its title sooner than be cut short."""
    if occupant.character and canvas.width_of(occupant.name, style) > width:
        return occupant.name.split()[-1]
    return occupant.name


def draw_owner(canvas: Canvas, owner: Occupant, row: FRect, width: float) -> FRect:
    """A name at the left of a row, or its badge if that is too long. Gives the rest of the row."""
    name, rest = split(row, width, row.width - width, gap=10)
    style, size = theme.NUMBER.tinted(owner.colour), _IN_PLACE_OF_A_NAME
    if canvas.width_of(owner.name, style) <= name.width:
        canvas.label(owner.name, style, name, "midright")
    else:
        draw_badge(canvas, owner, size, name.move(name.width - size, 0))
    return rest
