"""What a conspiracy is worked out on: cork, photographs, pins and red string."""

from collections.abc import Sequence
from random import Random
from typing import Literal, NamedTuple

import pygame
from pygame import FRect, Rect, Surface, Vector2

from game.ui import art, lettering, theme, tokens
from game.ui.art import Size
from game.ui.canvas import Canvas
from game.ui.picture_cache import cached
from game.ui.theme import Style

# A photograph is laid out on paper of this size, then scaled.
PAPER = FRect(0, 0, 112, 124)
RED_PIN, BRASS_PIN, GREY_PIN = "#D92B2B", "#E0B44F", "#8B867C"
_PICTURE = FRect(6, 6, 100, 76)
_NAME = FRect(5, 84, 102, 37)
_CORK_DARK, _CORK_LIGHT = pygame.Color("#4E331D"), pygame.Color("#8A6238")
_GRAINS = (420, 240)
_FRAME = ("#5A3A1E", "#2B190C")
_FADED = (150, 136, 120)
# Room for a string to sag in.
_SLACK = 16

Strand = Literal["taken", "open", "ahead", "passed", "traced"]
# Each one's colour and width, and its sag for its length.
_STRANDS: dict[Strand, tuple[str, float, float]] = {
    "passed": ("#3B2A1F", 1.6, 0.14),
    "ahead": ("#D42A24", 2.4, 0.08),
    "traced": ("#FFF3DC", 3.2, 0.08),
    "open": ("#FF3B30", 3.6, 0.03),
    "taken": ("#F2C75C", 3.6, 0.01),
}


class Photograph(NamedTuple):
    name: str
    emblem: str
    colour: str
    skulls: int
    # The emblem and the colour of each badge, from its corner upwards.
    badges: tuple[tuple[str, str], ...] = ()
    # In degrees.
    tilt: float = 0
    faded: bool = False


class String(NamedTuple):
    start: Vector2
    end: Vector2
    strand: Strand


@cached
def cork(size: Size, frame: int) -> Surface:
    grains = pygame.image.frombytes(Random(0).randbytes(_GRAINS[0] * _GRAINS[1]), _GRAINS, "P")
    grains.set_palette([_CORK_DARK.lerp(_CORK_LIGHT, 0.3 + shade / 460) for shade in range(256)])
    image = pygame.transform.smoothscale(grains.convert_alpha(), size)
    lamplight = art.svg(
        '<radialGradient id="g" gradientUnits="userSpaceOnUse" cx="50" cy="45" r="72">'
        '<stop offset=".35" stop-color="#000" stop-opacity="0"/>'
        '<stop offset="1" stop-color="#000" stop-opacity=".6"/></radialGradient>'
        '<rect width="100" height="100" fill="url(#g)"/>',
        (100, 100),
    )
    image.blit(pygame.transform.smoothscale(lamplight, size))
    image.blit(art.plate(size, frame, ("#00000000",), _FRAME, frame))
    return art.round_corners(image, frame)


@cached
def photograph(shown: Photograph, width: int) -> Surface:
    """Larger than its paper, by its tilt and its shadow."""
    unit = width / PAPER.width
    paper = art.gradient((width, round(PAPER.height * unit)), ("#FBF6E8", "#E2D7BC"))
    paper.blit(_picture(shown, unit), Vector2(_PICTURE.topleft) * unit)
    room = (round(_NAME.width * unit), round(_NAME.height * unit))
    name = lettering.block(shown.name, Style("label", 18 * unit, theme.INK), room)
    paper.blit(name, name.get_rect(center=Vector2(_NAME.center) * unit))
    if shown.faded:
        paper = pygame.transform.grayscale(paper)
        paper.fill(_FADED, special_flags=pygame.BLEND_RGB_MULT)
    margin = round(6 * unit)
    image = art.blank((paper.width + 2 * margin, paper.height + 2 * margin))
    image.fill("#00000070", paper.get_rect(topleft=(margin * 1.4, margin * 1.6)))
    image.blit(paper, (margin, margin))
    return pygame.transform.rotozoom(image, shown.tilt, 1)


def _picture(shown: Photograph, unit: float) -> Surface:
    size = (round(_PICTURE.width * unit), round(_PICTURE.height * unit))
    shades = (art.shade(shown.colour, theme.INK, 0.25), art.shade(shown.colour, theme.INK, 0.7))
    image = art.gradient(size, shades)
    image.blit(tokens.sunburst(size, 0.5))
    emblem = art.picture(f"emblems/{shown.emblem}", round(56 * unit), theme.IVORY)
    aside = 3 if shown.badges else 0
    image.blit(emblem, emblem.get_rect(center=(size[0] / 2 - aside * unit, size[1] * 0.56)))
    skull = art.picture("icons/skull", round(13 * unit), theme.LIGHT_GOLD)
    for place in range(shown.skulls):
        image.blit(skull, (2 * unit, (3 + 14 * place) * unit))
    for place, (name, colour) in enumerate(shown.badges):
        badge = tokens.badge(round(30 * unit), f"emblems/{name}", colour, theme.IVORY)
        corner = Vector2(size) - (unit, (1 + 28 * place) * unit)
        image.blit(badge, badge.get_rect(bottomright=corner))
    return image


@cached
def pin(side: int, colour: str) -> Surface:
    return art.svg(
        '<circle cx="58" cy="60" r="38" fill="#000" fill-opacity=".45"/>'
        f'<circle cx="48" cy="48" r="40" fill="{art.shade(colour, theme.INK, 0.4)}"/>'
        f'<circle cx="45" cy="44" r="32" fill="{colour}"/>'
        '<circle cx="35" cy="33" r="10" fill="#fff" fill-opacity=".7"/>',
        (side, side),
    )


def draw_strings(canvas: Canvas, lengths: Sequence[String]) -> None:
    """The boldest lie on top."""
    if not lengths:
        return
    first, *others = (Rect(end, (1, 1)) for each in lengths for end in (each.start, each.end))
    room = first.unionall(others).inflate(2 * _SLACK, 2 * _SLACK)
    in_order = sorted(lengths, key=lambda each: list(_STRANDS).index(each.strand))
    body = f'<g transform="translate({-room.x} {-room.y})">{"".join(map(_string, in_order))}</g>'
    canvas.blit(_drawn(body, canvas.pixels(FRect(room)).size, room.size), FRect(room).center)


_drawn = cached(art.svg)


def _string(length: String) -> str:
    colour, width, sag = _STRANDS[length.strand]
    start, end = length.start, length.end
    low = (start + end) / 2 + (0, sag * start.distance_to(end))
    path = f'<path d="M{start.x} {start.y}Q{low.x} {low.y} {end.x} {end.y}" fill="none"'
    shadow = 'stroke="#000" stroke-opacity=".35" transform="translate(1.5 3)"'
    twist = f'stroke="{art.shade(colour, theme.INK, 0.3)}" stroke-dasharray="1.5 4"'
    strokes = (shadow, f'stroke="{colour}"', twist)
    return "".join(f'{path} stroke-width="{width}" {stroke}/>' for stroke in strokes)
