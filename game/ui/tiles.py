"""Composes a card as a tile: its emblem, with a figure or a badge in its corners."""

from typing import NamedTuple

from pygame import Surface

from game.ui import art, lettering, theme, tokens
from game.ui.faces import Face
from game.ui.picture_cache import cached
from game.ui.theme import Style

# How far the corners' figures stand out, for the tile's size.
_OVERHANG = 0.1
# Below this size a chip or a price could not be read.
_LEAST_MARK = 9
_DIMMED = "#70737C"


class Tile(NamedTuple):
    emblem: str
    colour: str
    gilded: bool
    figure: str
    figure_colour: str
    # What lies on it, and whether that is action tokens and not money.
    chips: int
    tokens: bool
    dimmed: bool
    # The icon and the colour of whatever keeps it from acting.
    badge: tuple[str, str] | None
    # What the odds in its figure cost. It takes the place of the chips.
    price: str = ""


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
    """`unit` is the pixels in a layout unit: figures stay legible on the smallest tile."""
    margin = round(side * _OVERHANG)
    image = art.blank((side + 2 * margin, side + 2 * margin))
    image.blit(_plain(tile.emblem, tile.colour, tile.gilded, side), (margin, margin))
    size = round(max(side * (0.4 if tile.price else 0.48), 14 * unit))
    # Whatever lies above the figure must leave it clear.
    above = image.height - size if tile.figure else size
    if tile.price and above >= _LEAST_MARK * unit:
        price = _plated(tile.price, theme.IVORY, min(round(size * 0.8), above), image.width)
        image.blit(price, price.get_rect(right=image.width))
    elif tile.chips > 0 and above >= _LEAST_MARK * unit:
        draw_chip = tokens.action_token if tile.tokens else tokens.chip
        image.blit(draw_chip(min(round(size * (0.9 if tile.tokens else 1.2)), above), tile.chips))
    if tile.badge:
        icon, colour = tile.badge
        badge = tokens.badge(size, f"icons/{icon}", colour, theme.IVORY, theme.INK)
        image.blit(badge, (0, image.height - badge.height))
    if tile.figure:
        figure = _plated(tile.figure, tile.figure_colour, size, image.width)
        image.blit(figure, figure.get_rect(bottomright=image.size))
    return art.painted(image, _DIMMED) if tile.dimmed else image


def _plated(text: str, colour: str, size: int, room: int) -> Surface:
    words = lettering.line(text, Style("label", size, colour), room - 2)
    width = min(max(words.width + size // 3, size * 3 // 4), room)
    image = art.plate((width, size), size // 3, (theme.INK,)).copy()
    image.blit(words, words.get_rect(center=image.get_rect().move(0, -size // 16).center))
    return image
