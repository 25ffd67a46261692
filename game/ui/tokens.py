"""Small drawn things: chips, badges, arrowheads, flat dice, the felt."""

import pygame
from pygame import Surface

from game.ui import art, lettering, theme
from game.ui.art import Size
from game.ui.picture_cache import cached
from game.ui.theme import Paint, Style

PIPS: dict[int, tuple[tuple[int, int], ...]] = {
    1: ((0, 0),),
    2: ((-1, 1), (1, -1)),
    3: ((-1, 1), (0, 0), (1, -1)),
    4: ((-1, -1), (1, -1), (-1, 1), (1, 1)),
    5: ((-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1)),
    6: ((-1, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (1, 1)),
}
ACTION_TOKEN = "#1C86C8"
_CHIP_COLOURS = ((25, "#1F7A4D"), (10, "#24519E"), (5, "#A3242B"), (0, "#3A3D47"))


def _centre_on(base: Surface, top: Surface) -> Surface:
    image = base.copy()
    image.blit(top, top.get_rect(center=image.get_rect().center))
    return image


@cached
def blank_chip(side: int, colour: str) -> Surface:
    notches = "".join(
        f'<rect x="43" y="3" width="14" height="12" fill="{theme.IVORY}" '
        f'transform="rotate({angle} 50 50)"/>'
        for angle in range(0, 360, 45)
    )
    return art.svg(
        f'<circle cx="50" cy="50" r="50" fill="{theme.INK}"/>'
        f'<circle cx="50" cy="50" r="47" fill="{colour}"/>{notches}'
        f'<circle cx="50" cy="50" r="34" fill="{art.shade(colour, theme.INK, 0.45)}"/>',
        (side, side),
    )


def chip_colour(amount: int) -> str:
    return next(colour for least, colour in _CHIP_COLOURS if amount >= least)


@cached
def chip(side: int, amount: int) -> Surface:
    size = side * (0.56 if amount < 100 else 0.44)
    number = lettering.line(str(amount), Style("label", size, "#FFFFFF"), round(side * 0.7))
    return _centre_on(blank_chip(side, chip_colour(amount)), number)


@cached
def action_token(side: int, count: int) -> Surface:
    if count > 1:
        mark = lettering.line(str(count), Style("label", side * 0.6, theme.LIGHT_GOLD))
    else:
        mark = art.picture("icons/power", round(side * 0.5), theme.GILT)
    return _centre_on(blank_chip(side, ACTION_TOKEN), mark)


@cached
def badge(side: int, picture: str, fill: str, edge: str, paint: str | Paint = "#FFFFFF") -> Surface:
    """A picture in a ring."""
    fills = (art.shade(fill, "#FFFFFF", 0.08), art.shade(fill, theme.INK, 0.3))
    disc = art.plate((side, side), side, fills, (edge,), max(side // 26, 1))
    return _centre_on(disc, art.picture(picture, side - 2 * round(side * 0.15), paint))


@cached
def cameo(side: int, portrait: str, colour: str) -> Surface:
    """A character's face on a disc of its seat's colour."""
    image = art.gradient((side, side), (colour, art.shade(colour, theme.INK, 0.45)))
    image.blit(art.in_colour(portrait, side))
    image.blit(art.plate((side, side), side, ("#00000000",), (colour,), max(side // 26, 1)))
    return art.round_corners(image, side)


@cached
def die(side: int, face: int) -> Surface:
    """A face of the Servants' red die."""
    pips = "".join(
        f'<circle cx="{50 + 26 * x}" cy="{50 + 26 * y}" r="11" fill="#FFFFFF"/>'
        for x, y in PIPS[face]
    )
    return art.svg(f'<rect width="100" height="100" rx="20" fill="#B5222C"/>{pips}', (side, side))


@cached
def arrowhead(length: int, heading: tuple[int, int], colour: str, solid: bool) -> Surface:
    """Two solid heads for a link, one hollow head for a free arrow. A heading's y points up."""
    dark = art.shade(colour, theme.INK, 0.35)
    if solid:
        body = "".join(
            f'<path d="M50 {y}L8 {y + 58}H92Z" fill="{colour}" stroke="#000" stroke-width="3"/>'
            f'<path d="M50 {y}V{y + 58}H92Z" fill="{dark}"/>'
            for y in (41, 1)
        )
    else:
        body = f'<path d="M14 98L50 52L86 98" fill="none" stroke="{colour}" stroke-width="11"/>'
    turn = pygame.Vector2(0, 1).angle_to(heading)
    return pygame.transform.rotate(art.svg(body, (length, length)), round(turn))


@cached
def sunburst(size: Size, focus: float) -> Surface:
    """Pale rays and a glow around a point `focus` of the way across."""
    width = round(100 * size[0] / size[1])
    x = width * focus
    rays = "".join(
        f'<path d="M{x} 50l400 -26v52z" transform="rotate({angle} {x} 50)"/>'
        for angle in range(0, 360, 15)
    )
    return art.svg(
        f'<radialGradient id="g" gradientUnits="userSpaceOnUse" cx="{x}" cy="50" r="75">'
        '<stop offset="0" stop-color="#fff" stop-opacity=".2"/>'
        '<stop offset="1" stop-color="#fff" stop-opacity="0"/></radialGradient>'
        f'<rect width="{width}" height="100" fill="url(#g)"/>'
        f'<g fill="#fff" fill-opacity=".045">{rays}</g>',
        size,
        (width, 100),
    )


def new_felt(size: Size, centre: tuple[float, float]) -> Surface:
    """The table top, lit around a point given as fractions of its size."""
    x, y = 160 * centre[0], 90 * centre[1]
    light = art.svg(
        f'<radialGradient id="g" gradientUnits="userSpaceOnUse" cx="{x}" cy="{y}" r="105">'
        f'<stop offset="0" stop-color="{theme.FELT}"/><stop offset=".55" stop-color="#102826"/>'
        '<stop offset="1" stop-color="#080D0F"/></radialGradient>'
        '<rect width="160" height="90" fill="url(#g)"/>',
        (320, 180),
        (160, 90),
    )
    image = pygame.transform.smoothscale(light.convert(), size)
    middle = (centre[0] * size[0], centre[1] * size[1])
    for reach, colour in (
        (0.3, "#1F4841"),
        (0.315, "#1F4841"),
        (0.52, "#193833"),
        (0.535, "#193833"),
    ):
        pygame.draw.aacircle(image, colour, middle, reach * size[1], 1)
    return image


felt = cached(new_felt)
