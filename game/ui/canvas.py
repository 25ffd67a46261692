"""Draws in layout units at the window's own resolution, so that every size is sharp."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from copy import copy
from functools import lru_cache
from itertools import pairwise
from typing import Literal

import pygame
from pygame import FRect, Rect, Surface, Vector2
from pygame.typing import Point

from game.ui import access, art, lettering, theme
from game.ui.easel import Box, Drawing, Easel, box_of
from game.ui.theme import Paint, Style

LEAST_SIZE = (1280, 720)

Anchor = Literal["topleft", "midleft", "center", "midright"]
_ANCHORS = {"topleft": (0, 0), "midleft": (0, 0.5), "center": (0.5, 0.5), "midright": (1, 0.5)}
_HIDDEN_INSET = 7
# How many pixels a smoothed shape may stray beyond its measure.
_SOFT_EDGE = 4
# Text of this size is enlarged in full. A larger heading only keeps up with it.
_LARGEST_ENLARGED = 20
_GROWTH_STEP = 0.125
# The height that a line needs, for its size.
_LINE_HEIGHT = 1.1
_SMALLEST_BLOCK = 0.75


@lru_cache(maxsize=256)
def _scaled(style: Style, scale: float) -> Style:
    return Style(style.typeface, round(style.size * scale), style.colour)


@lru_cache(maxsize=512)
def _sizes(style: Style, least: float, text_scale: float) -> tuple[Style, ...]:
    if style.growth:
        return (style,)
    growths, growth = [], max(text_scale * min(_LARGEST_ENLARGED / style.size, 1), 1)
    while growth > least:
        growths.append(growth)
        growth -= _GROWTH_STEP
    return tuple(style._replace(size=style.size * each, growth=each) for each in (*growths, least))


@lru_cache(maxsize=1024)
def _placed(
    size: art.Size, x: float, y: float, anchor: Anchor, scale: float
) -> tuple[tuple[int, int], tuple[float, float, float, float]]:
    """A picture's corner in pixels, and its place in units."""
    (width, height), (across, down) = size, _ANCHORS[anchor]
    left, top = round(x * scale - width * across), round(y * scale - height * down)
    return (left, top), (left / scale, top / scale, width / scale, height / scale)


def _paint_rim(surface: Surface, image: Surface, corner: tuple[int, int], band: int) -> None:
    width, height = image.size
    for x, y, w, h in (
        (0, 0, width, band),
        (0, height - band, width, band),
        (0, band, band, height - 2 * band),
        (width - band, band, band, height - 2 * band),
    ):
        surface.blit(image, (corner[0] + x, corner[1] + y), (x, y, w, h))


class Canvas:
    def __init__(self, surface: Surface, scale: float = 0) -> None:
        """Unless a scale is given, it is the largest that leaves room for `LEAST_SIZE`."""
        self._surface, self.size = surface, surface.size
        self._clip_box = box_of(surface.get_clip())
        # Without one, each stroke is painted at once.
        self.easel: Easel | None = None
        self.scale = scale or min(surface.width / LEAST_SIZE[0], surface.height / LEAST_SIZE[1])
        self.rect = FRect((0, 0), Vector2(surface.size) / self.scale)
        self.text_scale = access.current().text_scale
        # Where a line had to be cut short, and the whole of it, for a tip to tell.
        self.cut_short: list[tuple[FRect, str]] = []
        # Where words have been drawn, for whatever comes later to keep clear of.
        self.lettered: list[FRect] = []
        # In a scrolling area, a line that is not wholly inside it is left out.
        self.porthole: FRect | None = None

    @property
    def surface(self) -> Surface:
        """The pixels so far. Asking for them has the whole frame painted, which is slow."""
        if self.easel:
            self.easel.hand_over()
        return self._surface

    def stroke(self, bounds: Box, paint: Callable[..., object], *arguments: Hashable) -> None:
        """`paint` is given the surface and the arguments, and keeps within the bounds."""
        if self.easel:
            self.easel.strokes.append((paint, arguments, bounds, self._clip_box))
        else:
            paint(self._surface, *arguments)

    def record(self, draw: Callable[[], None]) -> Drawing:
        """Its strokes, unpainted. It must not ask for the surface."""
        usual, self.easel = self.easel, Easel()
        try:
            draw()
            return Drawing(self.easel.strokes)
        finally:
            self.easel = usual

    def above(self, y: float) -> "Canvas":
        """The upper part, as if it were a whole window."""
        part = Canvas(self._surface.subsurface(0, 0, self.size[0], self.px(y)))
        part.easel = self.easel
        return part

    def blind(self) -> "Canvas":
        """One that measures as this one does, and draws nothing."""
        other = copy(self)
        other._surface, other.easel = Surface((0, 0)), None  # noqa: SLF001
        other.cut_short, other.lettered = [], []
        return other

    def px(self, length: float) -> int:
        exact = length * self.scale
        return round(exact) if exact > 1 else 1

    def pixels(self, rect: FRect) -> Rect:
        scale, (x, y, width, height) = self.scale, rect
        return Rect(round(x * scale), round(y * scale), self.px(width), self.px(height))

    def place_of(self, size: art.Size, at: Point, anchor: Anchor) -> FRect:
        """Where a picture of so many pixels would lie."""
        return FRect(_placed(size, at[0], at[1], anchor, self.scale)[1])

    def blit(self, image: Surface, at: Point, anchor: Anchor = "center") -> FRect:
        corner, place = _placed(image.size, at[0], at[1], anchor, self.scale)
        self.paste(image, corner)
        return FRect(place)

    def paste(self, image: Surface, corner: tuple[int, int] = (0, 0)) -> None:
        """At a place in pixels."""
        self.stroke(corner + image.size, Surface.blit, image, corner)

    def text(
        self, text: str, style: Style, at: Point, anchor: Anchor = "midleft", width: float = 0
    ) -> FRect:
        """One line at the style's own size. For one that can be enlarged, see `label`."""
        reach, view = style.size * _LINE_HEIGHT / 2, self.porthole
        if view and not view.top + reach <= at[1] <= view.bottom - reach:
            return FRect(at, (0, 0))
        most = self.px(width) if width else None
        shown, style = lettering.squeezed(text, _scaled(style, self.scale), most)
        rect = self.blit(lettering.line(shown, style), at, anchor)
        self.lettered.append(rect)
        if shown != text:
            self.cut_short.append((rect, text))
        return rect

    def grown(self, style: Style) -> Style:
        """At the player's text size."""
        return self.sizes(style)[0]

    def sizes(self, style: Style, least: float = 1) -> tuple[Style, ...]:
        """From the player's text size down to a share of the style's own."""
        return _sizes(style, least, self.text_scale)

    def fitted(self, texts: Sequence[str], style: Style, room: Point) -> Style:
        """As near the player's text size as lets each of some lines fit a width and a height."""
        sizes = self.sizes(style)
        for size in sizes[:-1]:
            tall = size.size * _LINE_HEIGHT > room[1]
            if not tall and all(self.width_of(text, size) <= room[0] for text in texts):
                return size
        return sizes[-1]

    def label(self, text: str, style: Style, box: FRect, anchor: Anchor = "midleft") -> FRect:
        """One line, enlarged as far as its box allows."""
        style = self.fitted([text], style, box.size)
        return self.text(text, style, getattr(box, anchor), anchor, box.width)

    def width_of(self, text: str, style: Style) -> float:
        return lettering.width_of(text, _scaled(style, self.scale)) / self.scale

    def would_cut(self, text: str, style: Style, width: float) -> bool:
        """Whether a line is too long for a width, even when squeezed."""
        return lettering.squeezed(text, _scaled(style, self.scale), self.px(width))[0] != text

    def wrap(self, text: str, style: Style, width: float) -> tuple[str, ...]:
        return lettering.wrap(text, _scaled(style, self.scale), self.px(width))

    def height_of(self, text: str, style: Style, width: float) -> float:
        """Of a paragraph, at the player's text size."""
        style = self.grown(style)
        return len(self.wrap(text, style, width)) * style.size * lettering.LEADING

    def paragraph(self, text: str, style: Style, box: FRect, *, centred: bool = False) -> None:
        """At the player's text size, wrapped to the box's width, from its top."""
        style = self.grown(style)
        step = style.size * lettering.LEADING
        for row, words in enumerate(self.wrap(text, style, box.width)):
            at = (box.centerx if centred else box.left, box.top + (row + 0.5) * step)
            self.text(words, style, at, "center" if centred else "midleft", box.width)

    def block(self, text: str, style: Style, box: FRect, *, centred: bool = False) -> None:
        """A paragraph in the middle of a box that cannot grow, as large as fits there."""
        for size in self.sizes(style, _SMALLEST_BLOCK):
            if (height := self.height_of(text, size, box.width)) <= box.height:
                self.paragraph(text, size, box_at(box.center, (box.w, height)), centred=centred)
                return
        self.label(text, style, box, "center" if centred else "midleft")

    def icon(self, name: str, side: float, at: Point, paint: str | Paint = theme.GILT) -> FRect:
        return self.blit(art.picture(name, self.px(side), paint), at)

    def plate(
        self, rect: FRect, fill: Paint, edge: Paint = (), radius: float = 6, edge_width: float = 1
    ) -> None:
        place = self.pixels(rect)
        image = art.plate(place.size, self.px(radius), fill, edge, self.px(edge_width))
        self.paste(image, place.topleft)

    def panel(self, rect: FRect) -> None:
        self.plate(rect, theme.PANEL, (theme.DARK_GOLD, theme.RULE), radius=8)

    def outline(self, rect: FRect, colour: str, width: float) -> None:
        """The edge of a panel. Its empty middle is left out, for speed."""
        place = self.pixels(rect)
        image = art.plate(place.size, self.px(8), ("#00000000",), (colour,), self.px(width))
        self._blit_rim(image, place.topleft, self.px(8))

    def glow(self, rect: FRect, colour: str, reach: float = 14) -> None:
        self.blit(art.glow(self.pixels(rect).size, self.px(reach), colour), rect.center)

    def halo(self, rect: FRect, colour: str, reach: float = 14) -> None:
        """A glow behind something solid. Its hidden middle is left out, for speed."""
        place, margin = self.pixels(rect), self.px(reach)
        image = art.glow(place.size, margin, colour)
        corner = (place.x - margin, place.y - margin)
        self._blit_rim(image, corner, margin + self.px(_HIDDEN_INSET))

    def _blit_rim(self, image: Surface, corner: tuple[int, int], band: int) -> None:
        self.stroke(corner + image.size, _paint_rim, image, corner, band)

    def fill(self, rect: FRect, colour: str) -> None:
        place = box_of(self.pixels(rect))
        self.stroke(place, Surface.fill, access.shown(colour), place)

    def rule(self, left: float, right: float, y: float, colour: str = theme.RULE) -> None:
        self.fill(FRect(left, y, right - left, 0.75), colour)

    def dot(self, at: Point, radius: float, colour: str) -> None:
        self.circle(at, radius * self.scale, access.shown(colour))

    def circle(self, at: Point, radius: float, colour: str, width: int = 0) -> None:
        """Its radius and width are in pixels. With no width it is filled."""
        x, y, reach = at[0] * self.scale, at[1] * self.scale, round(radius) + _SOFT_EDGE
        bounds = (round(x) - reach, round(y) - reach, 2 * reach, 2 * reach)
        self.stroke(bounds, pygame.draw.aacircle, colour, (x, y), radius, width)

    def lines(self, points: Sequence[Vector2], width: float, colour: str) -> None:
        for start, end in pairwise(point * self.scale for point in points):
            pygame.draw.aaline(self.surface, access.shown(colour), start, end, self.px(width))

    @contextmanager
    def clipped(self, rect: FRect) -> Iterator[None]:
        before = self._clip_box
        self._clip_box = box_of(self.pixels(rect).clip(before))
        self._surface.set_clip(self._clip_box)
        try:
            yield
        finally:
            self._clip_box = before
            self._surface.set_clip(before)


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
