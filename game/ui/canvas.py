"""Draws in layout units at the window's own resolution, so that every size is sharp."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from itertools import pairwise
from typing import Literal

import pygame
from pygame import FRect, Rect, Surface, Vector2
from pygame.typing import Point

from game.ui import art, lettering, theme
from game.ui.theme import Paint, Style

LEAST_SIZE = (1280, 720)

Anchor = Literal["topleft", "midleft", "center", "midright"]
_ANCHORS = {"topleft": (0, 0), "midleft": (0, 0.5), "center": (0.5, 0.5), "midright": (1, 0.5)}
_HIDDEN_INSET = 7


@lru_cache(maxsize=256)
def _scaled(style: Style, scale: float) -> Style:
    return style.sized(round(style.size * scale))


class Canvas:
    def __init__(self, surface: Surface) -> None:
        self.surface = surface
        self.scale = min(surface.width / LEAST_SIZE[0], surface.height / LEAST_SIZE[1])
        self.rect = FRect((0, 0), Vector2(surface.size) / self.scale)

    def px(self, length: float) -> int:
        return round(length * self.scale) if length * self.scale > 1 else 1

    def pixels(self, rect: FRect) -> Rect:
        scale, (x, y, width, height) = self.scale, rect
        return Rect(round(x * scale), round(y * scale), self.px(width), self.px(height))

    def blit(self, image: Surface, at: Point, anchor: Anchor = "center") -> FRect:
        scale, (width, height), (across, down) = self.scale, image.size, _ANCHORS[anchor]
        x, y = round(at[0] * scale - width * across), round(at[1] * scale - height * down)
        self.surface.blit(image, (x, y))
        return FRect(x / scale, y / scale, width / scale, height / scale)

    def text(
        self, text: str, style: Style, at: Point, anchor: Anchor = "midleft", width: float = 0
    ) -> FRect:
        image = lettering.line(text, _scaled(style, self.scale), self.px(width) if width else None)
        return self.blit(image, at, anchor)

    def width_of(self, text: str, style: Style) -> float:
        return lettering.width_of(text, _scaled(style, self.scale)) / self.scale

    def wrap(self, text: str, style: Style, width: float) -> tuple[str, ...]:
        return lettering.wrap(text, _scaled(style, self.scale), self.px(width))

    def height_of(self, text: str, style: Style, width: float) -> float:
        return len(self.wrap(text, style, width)) * style.size * lettering.LEADING

    def paragraph(self, text: str, style: Style, box: FRect, *, centred: bool = False) -> None:
        """Wrapped to the box's width, from its top."""
        step = style.size * lettering.LEADING
        for row, words in enumerate(self.wrap(text, style, box.width)):
            at = (box.centerx if centred else box.left, box.top + (row + 0.5) * step)
            self.text(words, style, at, "center" if centred else "midleft", box.width)

    def icon(self, name: str, side: float, at: Point, paint: str | Paint = theme.GILT) -> FRect:
        return self.blit(art.picture(name, self.px(side), paint), at)

    def plate(
        self, rect: FRect, fill: Paint, edge: Paint = (), radius: float = 6, edge_width: float = 1
    ) -> None:
        place = self.pixels(rect)
        image = art.plate(place.size, self.px(radius), fill, edge, self.px(edge_width))
        self.surface.blit(image, place)

    def panel(self, rect: FRect) -> None:
        self.plate(rect, theme.PANEL, (theme.DARK_GOLD, theme.RULE), radius=8)

    def glow(self, rect: FRect, colour: str, reach: float = 14) -> None:
        self.blit(art.glow(self.pixels(rect).size, self.px(reach), colour), rect.center)

    def halo(self, rect: FRect, colour: str, reach: float = 14) -> None:
        """A glow behind something solid. Its hidden middle is left out, for speed."""
        place, margin = self.pixels(rect), self.px(reach)
        image = art.glow(place.size, margin, colour)
        (width, height), band = image.size, margin + self.px(_HIDDEN_INSET)
        for x, y, w, h in (
            (0, 0, width, band),
            (0, height - band, width, band),
            (0, band, band, height - 2 * band),
            (width - band, band, band, height - 2 * band),
        ):
            self.surface.blit(image, (place.x - margin + x, place.y - margin + y), (x, y, w, h))

    def fill(self, rect: FRect, colour: str) -> None:
        self.surface.fill(colour, self.pixels(rect))

    def rule(self, left: float, right: float, y: float, colour: str = theme.RULE) -> None:
        self.fill(FRect(left, y, right - left, 0.75), colour)

    def dot(self, at: Point, radius: float, colour: str) -> None:
        pygame.draw.aacircle(self.surface, colour, Vector2(at) * self.scale, radius * self.scale)

    def lines(self, points: Sequence[Vector2], width: float, colour: str) -> None:
        for start, end in pairwise(point * self.scale for point in points):
            pygame.draw.aaline(self.surface, colour, start, end, self.px(width))

    @contextmanager
    def clipped(self, rect: FRect) -> Iterator[None]:
        before = self.surface.get_clip()
        self.surface.set_clip(self.pixels(rect).clip(before))
        try:
            yield
        finally:
            self.surface.set_clip(before)


def box_at(centre: Point, size: Point) -> FRect:
    return FRect(0, 0, size[0], size[1]).move_to(center=centre)


def split(rect: FRect, *shares: float, gap: float = 6) -> list[FRect]:
    """Side-by-side parts of a rectangle, with widths in the given proportions."""
    unit = (rect.width - gap * (len(shares) - 1)) / sum(shares)
    parts, left = [], rect.left
    for share in shares:
        parts.append(FRect(left, rect.top, unit * share, rect.height))
        left += unit * share + gap
    return parts


class Column:
    """Hands out rows from the top and the bottom of a rectangle. `free` is what is left."""

    def __init__(self, rect: FRect) -> None:
        self.free = rect.copy()

    def top(self, height: float, gap: float = 6) -> FRect:
        row = FRect(self.free.topleft, (self.free.width, height))
        self.free.top += height + gap
        self.free.height -= height + gap
        return row

    def bottom(self, height: float, gap: float = 6) -> FRect:
        row = FRect(self.free.left, self.free.bottom - height, self.free.width, height)
        self.free.height -= height + gap
        return row
