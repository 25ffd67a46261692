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
# Of the words. The later ones are for a crowded table.
_WIDTHS = (200, 140, 380)
_PORTRAIT, _PADDING, _NAME_HEIGHT = 48, 8, 18
_CLEARANCE = 4
_GRID = 22
_TAIL_WIDTH, _LONGEST_TAIL = 18, 70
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
            if bubble.place or not has_searched:  # a frame composes only one new bubble
                shunned = [lane, *(each for each in seats if each != seat)]
                has_searched |= _settle(canvas, bubble, area, seat, obstacles, shunned)
            if place := bubble.place:
                obstacles.append(place.inflate(2 * _CLEARANCE, 2 * _CLEARANCE))
                content = (bubble.occupant, bubble.heading, bubble.text, bubble.tone)
                draw = partial(bubble.draw, canvas, place)
                _draw_tail(canvas, place, seat, bubble.tone or bubble.occupant.colour)
                self._stills.show(canvas, slot, place, content, draw)
                canvas.lettered.append(place)  # so that a news clipping keeps clear of it


def _draw_tail(canvas: Canvas, place: FRect, seat: FRect, colour: str) -> None:
    """It points at the speaker's panel, unless the bubble lies on that."""
    root = Vector2(
        FRect(seat.center, (0, 0)).clamp(place.inflate(-_TAIL_WIDTH, -_TAIL_WIDTH)).topleft
    )
    reach = (
        Vector2(FRect(root, (0, 0)).clamp(seat.inflate(-_TAIL_WIDTH, -2 * _TAIL_WIDTH)).topleft)
        - root
    )
    if not reach:
        return
    across = reach.normalize().rotate(90) * _TAIL_WIDTH / 2
    corners = (root + across, root - across, root + reach.clamp_magnitude(_LONGEST_TAIL))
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
    """It stays until something needs its place. True if it had to search."""
    place = bubble.place
    if place and area.contains(place) and place.collidelist(obstacles) < 0:
        return False
    if place is None and bubble.age - bubble.tried_at < _SECONDS_BETWEEN_TRIES:
        return False
    bubble.tried_at = bubble.age
    sizes = [bubble.size(canvas, access.room(width, 0.5)) for width in _WIDTHS]
    tries = product((obstacles + shunned, obstacles), sizes)
    found = (free_place(size, seat.center, area, avoided) for avoided, size in tries)
    bubble.place = next(filter(None, found), None)
    return True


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
