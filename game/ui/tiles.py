"""Composes a card as a tile: its emblem, with a figure or a badge in its corners."""

from typing import NamedTuple

from pygame import Surface

from game.ui import art, lettering, theme, tokens
from game.ui.face_parts import Face
from game.ui.picture_cache import cached
from game.ui.theme import Style

# How far the corners' figures stand out, for the tile's size.
_OVERHANG = 0.1
# A smaller tile, in layout units, would be buried by its Power and its money.
_LEAST_FOR_FIGURES = 30
_DIMMED = "#70737C"


class Tile(NamedTuple):
    emblem: str
    colour: str
    gilded: bool
    power: str
    # What lies on it, and whether that is action tokens and not money.
    chips: int
    tokens: bool
    dimmed: bool
    # The icon and the colour of whatever keeps it from acting.
    badge: tuple[str, str] | None


def power_of(face: Face) -> str:
    return face.stats[0].value.partition("/")[0] if face.stats else ""


@cached
def _plain(emblem: str, colour: str, gilded: bool, side: int) -> Surface:
    dusk = (art.shade(colour, theme.INK, 0.25), art.shade(colour, theme.INK, 0.62))
    fill, metal = (theme.GILT[:3], theme.INK) if gilded else (dusk, theme.GILT)
    image = art.plate((side, side), side // 6, fill, theme.GILT, max(side // 32, 1)).copy()
    picture = art.painted(art.reduced(f"emblems/{emblem}", round(side * 0.78)), metal)
    image.blit(picture, picture.get_rect(center=image.get_rect().center))
    return image


@cached
def compose(tile: Tile, side: int, unit: float) -> Surface:
    """`unit` is the pixels in a layout unit."""
    margin = round(side * _OVERHANG)
    image = art.blank((side + 2 * margin, side + 2 * margin))
    image.blit(_plain(tile.emblem, tile.colour, tile.gilded, side), (margin, margin))
    has_room = side >= round(_LEAST_FOR_FIGURES * unit)
    size = round(max(side * 0.38, (15 if has_room else 10) * unit))
    if tile.chips > 0 and tile.tokens:
        image.blit(tokens.action_token(size, tile.chips))
    elif tile.chips > 0 and has_room:
        image.blit(tokens.chip(round(size * 1.15), tile.chips))
    if tile.badge:
        icon, colour = tile.badge
        badge = tokens.badge(size, f"icons/{icon}", colour, theme.IVORY, theme.INK)
        image.blit(badge, (0, image.height - badge.height))
    if tile.power and has_room:
        figure = _plated(tile.power, theme.POWER, size, image.width)
        image.blit(figure, figure.get_rect(bottomright=image.size))
    return art.painted(image, _DIMMED) if tile.dimmed else image


def _plated(text: str, colour: str, size: int, room: int) -> Surface:
    words = lettering.line(text, Style("label", size, colour), room - 2)
    width = min(max(words.width + size // 3, size * 3 // 4), room)
    image = art.plate((width, size), size // 3, (theme.INK,)).copy()
    image.blit(words, words.get_rect(center=image.get_rect().move(0, -size // 16).center))
    return image
