"""Things that play for a moment above the table and are gone."""

import random
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from copy import copy
from typing import ClassVar

import pygame
from pygame import FRect, Surface, Vector2
from pygame.typing import Point

from game.ui import access, art, faces, lettering, theme, tokens
from game.ui.canvas import Canvas
from game.ui.face_parts import Face
from game.ui.motion import arc, between, ease_in_out, ease_out
from game.ui.picture_cache import cached
from game.ui.theme import Style

# A place that may move while an effect plays.
Anchor = Callable[[], Vector2]


class Effect(ABC):
    # With reduced motion it stands, for as long as it would have played, as at this progress.
    pose: float | None = 0.5

    def __init__(self, seconds: float) -> None:
        self.seconds = seconds
        self.age = 0.0

    @property
    def progress(self) -> float:
        return min(self.age / self.seconds, 1)

    def opacity(self, fade_in: float, fade_out: float) -> float:
        return min(self.age / fade_in, (self.seconds - self.age) / fade_out, 1)

    def show(self, canvas: Canvas) -> None:
        if self.pose is None or not access.current().reduced_motion:
            self.draw(canvas)
            return
        frozen = copy(self)
        frozen.age = self.pose * self.seconds
        frozen.draw(canvas)

    @abstractmethod
    def draw(self, canvas: Canvas) -> None: ...


class Chips(Effect):
    """A trail of chips from one treasury to another."""

    pose = 1
    _FLIGHT = 0.5
    _STAGGER = 0.04
    _MOST = 7

    def __init__(self, start: Anchor, end: Anchor, amount: int, colour: str = "") -> None:
        self._count = min(amount, self._MOST)
        super().__init__(self._FLIGHT + self._STAGGER * self._count)
        self._start, self._end, self._colour = start, end, colour or tokens.chip_colour(amount)

    def draw(self, canvas: Canvas) -> None:
        chip = tokens.blank_chip(canvas.px(18), self._colour)
        for index in range(self._count):
            t = (self.age - index * self._STAGGER) / self._FLIGHT
            if 0 < t < 1:
                canvas.blit(
                    chip, arc(self._start(), self._end(), ease_in_out(t), 0.15 + 0.02 * index)
                )


class _AnchoredText(Effect):
    _SECONDS: ClassVar[float]

    def __init__(self, text: str, colour: str, at: Anchor) -> None:
        super().__init__(self._SECONDS)
        self._text, self._colour, self._at = text, colour, at


class RisingText(_AnchoredText):
    """A few characters that rise and fade."""

    _SECONDS = 1.3

    def draw(self, canvas: Canvas) -> None:
        at = self._at() + Vector2(34, -22 * ease_out(self.progress))
        for colour, offset in ((theme.INK, (1.5, 1.5)), (self._colour, (0, 0))):
            image = lettering.line(
                self._text, Style("label", canvas.px(access.room(24, 0.5)), colour)
            )
            canvas.blit(art.faded(image, self.opacity(0.1, 0.4)), at + offset)


class Caption(_AnchoredText):
    """A label that hangs over a card for long enough to be read."""

    _SECONDS = 2.4

    def draw(self, canvas: Canvas) -> None:
        image = _label(self._text, self._colour, canvas.px(access.room(15)))
        at = self._at() - Vector2(0, 10 * ease_out(self.progress))
        half = image.width / canvas.scale / 2
        at.x = pygame.math.clamp(at.x, half, max(canvas.rect.right - half, half))
        canvas.blit(art.faded(image, self.opacity(0.15, 0.4)), at)


@cached
def _label(text: str, colour: str, size: int) -> Surface:
    rows = [lettering.line(row, Style("label", size, colour)) for row in text.split("\n")]
    box = (max(row.width for row in rows) + size, sum(row.height for row in rows) + size // 3)
    image = art.plate(box, size // 3, (theme.INK,), (colour,), 1).copy()
    for index, row in enumerate(rows):
        image.blit(row, row.get_rect(midtop=(box[0] / 2, size // 6 + index * row.height)))
    return image


class Pulse(Effect):
    """A frame that flashes twice, to draw the eye."""

    def __init__(self, rect: FRect, colour: str) -> None:
        super().__init__(0.7)
        self._rect, self._colour = rect, colour

    def draw(self, canvas: Canvas) -> None:
        if self.progress % 0.5 < 0.35:
            canvas.plate(self._rect, ("#00000000",), (self._colour,), 8, 3)


class Banner(Effect):
    """A headline across the table."""

    def __init__(
        self, text: str, paint: theme.Paint, at: Point, seconds: float, size: float = 32
    ) -> None:
        super().__init__(seconds)
        self._text, self._paint, self._at, self._size = text, paint, Vector2(at), size

    def draw(self, canvas: Canvas) -> None:
        image = _ribbon(self._text, self._paint, canvas.px(self._size))
        slide = 40 * (1 - ease_out(min(self.age / 0.3, 1)))
        canvas.blit(art.faded(image, self.opacity(0.12, 0.2)), self._at - (slide, 0))


@cached
def _ribbon(text: str, paint: theme.Paint, size: int) -> Surface:
    words = lettering.line(text, Style("title", size, paint))
    image = art.gradient((words.width + 8 * size, round(1.8 * size)), (theme.INK + "F0",))
    for y in (0, image.height - 2):
        image.fill(access.shown(paint[-1]), (0, y, image.width, 2))
    ends = art.blank((8, 1))
    ends.fill("#FFFFFF00")
    ends.fill("#FFFFFFFF", (1, 0, 6, 1))
    fade = pygame.transform.smoothscale(ends, (image.width, 1))
    image.blit(pygame.transform.scale(fade, image.size), special_flags=pygame.BLEND_RGBA_MULT)
    image.blit(words, words.get_rect(center=image.get_rect().center))
    return image


class Flight(Effect):
    """A card that leaves the table by way of some rectangles. Repeat one to dwell there."""

    def __init__(self, face: Face, stops: Sequence[FRect], seconds: float) -> None:
        super().__init__(seconds)
        self._face, self._stops = face, [stop.copy() for stop in stops]
        self.pose = max(stops.index(max(stops, key=lambda stop: stop.w)) / (len(stops) - 1), 0.03)

    def draw(self, canvas: Canvas) -> None:
        legs = len(self._stops) - 1
        leg = min(int(self.progress * legs), legs - 1)
        t = ease_in_out(self.progress * legs - leg)
        rect = between(self._stops[leg], self._stops[leg + 1], t)
        image = faces.front(self._face, canvas.px(max(stop.width for stop in self._stops)))
        image = pygame.transform.smoothscale(image, faces.size_for(canvas.px(rect.width)))
        canvas.blit(art.faded(image, self.opacity(0.01, 0.12)), rect.center)


class Burn(Effect):
    """A card eaten away from below by a glowing edge."""

    _EDGES = ((0, "#FFD66B"), (7, "#F2611D"), (16, "#2B140C"))
    _INTACT_FROM = 30
    _SPARKS = 22

    def __init__(self, face: Face, rect: FRect) -> None:
        super().__init__(1.25)
        self._face, self._rect = face, rect.copy()

    def draw(self, canvas: Canvas) -> None:
        card = faces.front(self._face, canvas.px(self._rect.width))
        fuel = _fuel(card.size)
        front = round(self.progress * (255 + self._INTACT_FROM)) - self._INTACT_FROM
        image = art.blank(card.size)
        for depth, colour in self._EDGES:
            pygame.mask.from_surface(fuel, front + depth).to_surface(
                image, setcolor=colour, unsetcolor=None
            )
        intact = pygame.mask.from_surface(fuel, front + self._INTACT_FROM)
        intact.to_surface(image, setsurface=card, unsetcolor=None)
        canvas.blit(image, self._rect.center)
        self._draw_sparks(canvas)

    def _draw_sparks(self, canvas: Canvas) -> None:
        scatter, rect = random.Random(0), self._rect
        for _ in range(self._SPARKS):
            born, across, drift = scatter.random() * 0.7, scatter.random(), scatter.uniform(-25, 25)
            life = (self.progress - born) / 0.3
            if 0 < life < 1:
                at = Vector2(rect.left + across * rect.width, rect.bottom - born * rect.height)
                canvas.dot(at + Vector2(drift, -70) * life, 2.6 * (1 - life) + 0.7, "#FFB347")


@cached
def _fuel(size: art.Size) -> Surface:
    """How late each pixel burns, as its alpha: later towards the top, with a ragged front."""
    noise, grid = random.Random(0), art.blank((21, 14))
    for x in range(grid.width):
        for y in range(grid.height):
            grid.set_at(
                (x, y), (0, 0, 0, round(190 * (1 - y / grid.height) + noise.uniform(2, 62)))
            )
    return pygame.transform.smoothscale(grid, size)


def draw_beam(canvas: Canvas, start: FRect, end: FRect, colour: str) -> None:
    """A dotted, swelling curve from an attacker to its target. It leaves their names bare."""
    source, target = Vector2(start.center), Vector2(end.center)
    dots = max(round(source.distance_to(target) / 13), 2)
    for index in range(dots):
        t = index / dots
        side = canvas.px(6 + 5 * t)
        bead = art.plate((side, side), side, (colour,), (theme.INK,), 1)
        at = arc(source, target, t, 0.16)
        if not (start.inflate(-8, -8).collidepoint(at) or end.inflate(-8, -8).collidepoint(at)):
            canvas.blit(bead, at)
