"""Speech bubbles. Each lies as near its speaker as it can without covering anything."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import product
from math import ceil

import pygame
from pygame import FRect, Vector2

from game.storage.occupant import Occupant
from game.ui import access, art, theme
from game.ui.canvas import Canvas, Column
from game.ui.easel import box_of
from game.ui.stills import Stills
from scenes.table.hotseat.badge import draw_badge

_MOST_AT_ONCE = 3
_SECONDS_TO_NOTICE, _SECONDS_A_WORD = 2.5, 0.3
# Words that are overtaken at once still stay long enough to be noticed.
_LEAST_SECONDS = 1.0
# A bubble that found no room looks again so often, as the search is too slow for every frame.
_SECONDS_BETWEEN_TRIES = 0.3
# A second place is only for one that lost its first before it could be noticed.
_MOST_PLACES = 2
# Of the words. The later ones are for a crowded table.
_WIDTHS = (200, 140, 380)
_PORTRAIT, _PADDING, _NAME_HEIGHT = 48, 8, 18
_CLEARANCE = 4
_GRID = 22
_TAIL_WIDTH, _LONGEST_TAIL = 18, 120
_PAPER: theme.Paint = ("#FFFBEF", theme.IVORY)
_WORDS = theme.Style("strong", 16, theme.INK)


@dataclass
class Bubble:
    seat: int
    occupant: Occupant
    heading: str
    text: str
    # Speech is dark on paper. News of a promise is light, under a heading of this colour.
    tone: str = ""
    age: float = 0
    is_overtaken: bool = False
    place: FRect | None = None
    tried_at: float = -_SECONDS_BETWEEN_TRIES
    # How many places it has been given.
    places: int = 0

    @property
    def seconds(self) -> float:
        if self.is_overtaken:
            return _LEAST_SECONDS
        return _SECONDS_TO_NOTICE + _SECONDS_A_WORD * len(self.text.split())

    def size(self, canvas: Canvas, width: float) -> tuple[float, float]:
        words = _NAME_HEIGHT + canvas.height_of(self.text, _WORDS, width)
        return width + _PORTRAIT + 3 * _PADDING, max(words, _PORTRAIT) + 2 * _PADDING

    def draw(self, canvas: Canvas, place: FRect) -> None:
        colour = self.tone or self.occupant.colour
        canvas.plate(place, theme.PANEL if self.tone else _PAPER, (colour,), 14, 3)
        inner = place.inflate(-2 * _PADDING, -2 * _PADDING)
        draw_badge(canvas, self.occupant, _PORTRAIT, inner)
        column = Column(inner.move_to(width=inner.width - _PORTRAIT - _PADDING, right=inner.right))
        name = theme.LABEL.sized(17).tinted(self.tone or art.shade(colour, theme.INK, 0.6))
        canvas.label(self.heading, name, column.top(_NAME_HEIGHT, 0))
        canvas.paragraph(
            self.text, _WORDS.tinted(theme.IVORY) if self.tone else _WORDS, column.free
        )


class Bubbles:
    """They go by the clock on the wall, at any speed of play, and nothing waits for them."""

    def __init__(self) -> None:
        self.shown: list[Bubble] = []
        self._stills = Stills()
        self._hush = 0.0

    def hush(self, seconds: float) -> None:
        """Leave the stage to something else. News is dropped, and speech waits."""
        self._hush = seconds
        self.shown = [bubble for bubble in self.shown if not bubble.tone]

    def add(self, bubble: Bubble) -> None:
        """It takes the place of the last from that seat."""
        others = [each for each in self.shown if each.seat != bubble.seat]
        self.shown = [*others, bubble][-_MOST_AT_ONCE:]

    def move_on(self) -> None:
        """Their moment has passed."""
        for bubble in self.shown:
            bubble.is_overtaken = True
        self.shown = [each for each in self.shown if not each.tone and each.age < each.seconds]

    def update(self, seconds: float) -> None:
        hushed = min(self._hush, seconds)
        self._hush -= hushed
        for bubble in self.shown:
            bubble.age += seconds - hushed
        self.shown = [bubble for bubble in self.shown if bubble.age < bubble.seconds]

    def lie_on(self, area: FRect) -> bool:
        return any(each.place and each.place.colliderect(area) for each in self.shown)

    def draw(
        self,
        canvas: Canvas,
        area: FRect,
        seats: Sequence[FRect],
        taken: Sequence[FRect],
        lane: FRect,
    ) -> None:
        """One for which `area` has no room beside what is `taken` is left to the log.

        Where it can, it keeps off the other seats' panels and the `lane` in which banners come.
        """
        if self._hush:
            return
        obstacles = [rect.inflate(2 * _CLEARANCE, 2 * _CLEARANCE) for rect in taken]
        has_searched = False
        for slot, bubble in enumerate(self.shown):
            seat = seats[bubble.seat]
            others = [each for each in seats if each != seat]
            if bubble.place or not has_searched:  # a frame composes only one new bubble
                has_searched |= _settle(canvas, bubble, area, seat, obstacles, [lane, *others])
            if (place := bubble.place) and _is_free(place, area, obstacles):
                obstacles.append(place.inflate(2 * _CLEARANCE, 2 * _CLEARANCE))
                content = (bubble.occupant, bubble.heading, bubble.text, bubble.tone)
                draw = partial(bubble.draw, canvas, place)
                in_use = [each for each in taken if not each.colliderect(seat)]
                if tail := tail_of(place, seat, [*others, *in_use]):
                    _draw_tail(canvas, place, tail, bubble.tone or bubble.occupant.colour)
                self._stills.show(canvas, slot, place, content, draw)
                canvas.lettered.append(place)  # so that a news clipping keeps clear of it


def tail_of(place: FRect, seat: FRect, others: Sequence[FRect]) -> tuple[Vector2, Vector2] | None:
    """Its root and its tip, which is on the speaker's panel. None if it would cross `others`."""
    root = _nearest_in(place.inflate(-_TAIL_WIDTH, -_TAIL_WIDTH), Vector2(seat.center))
    tip = _nearest_in(seat.inflate(-_TAIL_WIDTH, -2 * _TAIL_WIDTH), root)
    if not 0 < root.distance_to(tip) <= _LONGEST_TAIL:
        return None
    return None if any(each.clipline(root, tip) for each in others) else (root, tip)


def _nearest_in(rect: FRect, point: Vector2) -> Vector2:
    return Vector2(FRect(point, (0, 0)).clamp(rect).topleft)


def _draw_tail(canvas: Canvas, place: FRect, tail: tuple[Vector2, Vector2], colour: str) -> None:
    root, tip = tail
    across = (tip - root).normalize().rotate(90) * _TAIL_WIDTH / 2
    corners = (root + across, root - across, tip)
    points = tuple((canvas.px(x), canvas.px(y)) for x, y in corners)
    bounds = canvas.pixels(place.inflate(2 * _LONGEST_TAIL, 2 * _LONGEST_TAIL))
    canvas.stroke(box_of(bounds), pygame.draw.polygon, access.shown(colour), points)


def _settle(
    canvas: Canvas,
    bubble: Bubble,
    area: FRect,
    seat: FRect,
    obstacles: list[FRect],
    shunned: list[FRect],
) -> bool:
    """Once noticed it never moves, but hides while its place is needed. True if it searched."""
    place = bubble.place
    is_noticed = bubble.age - bubble.tried_at >= _LEAST_SECONDS
    if place and (is_noticed or bubble.places == _MOST_PLACES or _is_free(place, area, obstacles)):
        return False
    if place is None and bubble.age - bubble.tried_at < _SECONDS_BETWEEN_TRIES:
        return False
    bubble.tried_at = bubble.age
    sizes = [bubble.size(canvas, access.room(width, 0.5)) for width in _WIDTHS]
    tries = product((obstacles + shunned, obstacles), sizes)
    found = (free_place(size, seat.center, area, avoided) for avoided, size in tries)
    bubble.place = next(filter(None, found), None)
    bubble.places += bubble.place is not None
    return True


def _is_free(place: FRect, area: FRect, obstacles: list[FRect]) -> bool:
    return area.contains(place) and place.collidelist(obstacles) < 0


def free_place(
    size: tuple[float, float], near: tuple[float, float], area: FRect, obstacles: list[FRect]
) -> FRect | None:
    box = FRect((0, 0), size)
    for centre in _grid_around(near, tuple(area.inflate(-size[0], -size[1]))):
        box.center = centre
        if box.collidelist(obstacles) < 0:
            return box
    return None


@lru_cache(maxsize=32)
def _grid_around(near: tuple[float, float], bounds: tuple[float, ...]) -> list[tuple[int, int]]:
    """The nearest points first."""
    left, top, width, height = (ceil(each) for each in bounds)
    across, down = range(left, left + width - 1, _GRID), range(top, top + height - 1, _GRID)
    return sorted(product(across, down), key=Vector2(near).distance_squared_to)
