"""Pictures and shapes at exact pixel sizes."""

import re
from functools import lru_cache
from io import BytesIO

import pygame
from pygame import Surface

from game.resources import ASSETS
from game.ui import access
from game.ui.picture_cache import cached
from game.ui.theme import Paint

Size = tuple[int, int]

_WHITE = "#FFFFFF"
_GLOW_MARGIN = 6
_LARGEST_REDUCED = 96
_COLOUR = re.compile(r"#[0-9A-F]{6}")


def blank(size: Size) -> Surface:
    return Surface((max(size[0], 1), max(size[1], 1)), pygame.SRCALPHA)


def svg(body: str, size: Size, box: Size = (100, 100)) -> Surface:
    body = _COLOUR.sub(lambda found: access.shown(found[0]), body)
    markup = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {box[0]} {box[1]}">{body}</svg>'
    return _exactly(pygame.image.load_sized_svg(BytesIO(markup.encode()), size), size)


def _exactly(image: Surface, size: Size) -> Surface:
    """The SVG loader keeps the aspect ratio, and may round a side up by a pixel."""
    image = image.convert_alpha()
    return image if image.size == size else pygame.transform.smoothscale(image, size)


def gradient(size: Size, paint: Paint) -> Surface:
    stops = blank((1, len(paint)))
    for row, colour in enumerate(paint):
        stops.set_at((0, row), access.shown(colour))
    return pygame.transform.scale(pygame.transform.smoothscale(stops, (1, size[1])), size)


def painted(white: Surface, paint: str | Paint) -> Surface:
    if isinstance(paint, str):
        image = blank(white.size)
        image.fill(access.shown(paint))
    else:
        image = gradient(white.size, paint)
    image.blit(white, special_flags=pygame.BLEND_RGBA_MULT)
    return image


def _read(name: str, side: int) -> Surface:
    path = ASSETS / f"{name}.svg"
    if not path.exists():  # a save outlives the art that its cards name
        path = ASSETS / "emblems" / "hidden-hand.svg"
    return _exactly(pygame.image.load_sized_svg(path, (side, side)), (side, side))


_silhouette = cached(_read)
# These are small and slow to read, so they outlast the other pictures.
_original = lru_cache(maxsize=256)(_read)


def reduced(name: str, side: int) -> Surface:
    """A white drawing that is wanted at many sizes, from one of a few: reading an SVG is slow."""
    side = max(side, 1)
    if side > _LARGEST_REDUCED:
        return _silhouette(name, side)
    source = _LARGEST_REDUCED if side > _LARGEST_REDUCED // 2 else _LARGEST_REDUCED // 2
    return pygame.transform.smoothscale(_original(name, source), (side, side))


@cached
def picture(name: str, side: int, paint: str | Paint = _WHITE) -> Surface:
    """One of the white drawings in assets, such as "icons/skull", in a colour or a metal."""
    return painted(_silhouette(name, max(side, 1)), paint)


@cached
def in_colour(name: str, side: int) -> Surface:
    """A drawing in assets that has colours of its own, such as "portraits/purl"."""
    return _read(name, max(side, 1))


@cached
def _disc(diameter: int) -> Surface:
    return svg('<circle cx="50" cy="50" r="50" fill="#fff"/>', (diameter, diameter))


def round_corners(image: Surface, radius: int) -> Surface:
    radius = min(radius, image.width // 2, image.height // 2)
    if radius > 0:
        disc = _disc(2 * radius)
        for x, from_x in ((0, 0), (image.width - radius, radius)):
            for y, from_y in ((0, 0), (image.height - radius, radius)):
                image.blit(disc, (x, y), (from_x, from_y, radius, radius), pygame.BLEND_RGBA_MULT)
    return image


@cached
def plate(size: Size, radius: int, fill: Paint, edge: Paint = (), edge_width: int = 0) -> Surface:
    """A rounded rectangle with an edge. Either may be translucent."""
    end, (width, height) = max(radius, edge_width) + 1, size
    if width <= 2 * end + 1:
        return _whole_plate(size, radius, fill, edge, edge_width)
    # All the columns between its ends are alike, so only one of them is composed.
    narrow = _whole_plate((2 * end + 1, height), radius, fill, edge, edge_width)
    image = pygame.transform.scale(narrow.subsurface(end, 0, 1, height), size)
    for x, from_x in ((0, 0), (width - end, end + 1)):
        image.fill((0, 0, 0, 0), (x, 0, end, height))
        image.blit(narrow, (x, 0), (from_x, 0, end, height), pygame.BLEND_RGBA_ADD)
    return image


def _whole_plate(size: Size, radius: int, fill: Paint, edge: Paint, edge_width: int) -> Surface:
    image = round_corners(gradient(size, fill), radius)
    inner = (size[0] - 2 * edge_width, size[1] - 2 * edge_width)
    if edge and min(inner) > 0:
        hole = round_corners(gradient(inner, ("#000000FF",)), radius - edge_width)
        ring = round_corners(gradient(size, (_WHITE,)), radius)
        ring.blit(hole, (edge_width, edge_width), special_flags=pygame.BLEND_RGBA_SUB)
        image.blit(painted(ring, edge))
    return image


@cached
def glow(size: Size, reach: int, colour: str) -> Surface:
    """A soft halo, `reach` pixels larger all round. Blurred small, as blurring is slow."""
    colour = access.shown(colour)
    core = (round(size[0] * _GLOW_MARGIN / reach), round(size[1] * _GLOW_MARGIN / reach))
    small = blank((core[0] + 2 * _GLOW_MARGIN, core[1] + 2 * _GLOW_MARGIN))
    small.fill((*pygame.Color(colour)[:3], 0))
    small.fill(colour, small.get_rect().inflate(2 - 2 * _GLOW_MARGIN, 2 - 2 * _GLOW_MARGIN))
    for _ in range(2):
        small = pygame.transform.box_blur(small, 2)
    return pygame.transform.smoothscale(small, (size[0] + 2 * reach, size[1] + 2 * reach))


def faded(image: Surface, opacity: float) -> Surface:
    if opacity >= 1:
        return image
    copy = image.copy()
    copy.set_alpha(round(255 * max(opacity, 0)))
    return copy


def shade(colour: str, towards: str, amount: float) -> str:
    red, green, blue, _ = pygame.Color(access.shown(colour)).lerp(towards, amount)
    return f"#{red:02X}{green:02X}{blue:02X}"
