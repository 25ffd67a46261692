"""The things on screen that can be picked, and which of them has the pointer or the focus."""

from collections.abc import Callable
from dataclasses import dataclass

from pygame import FRect, Vector2
from pygame.typing import Point

Action = Callable[[], object]

_SIDEWAYS_PENALTY = 2.5


@dataclass(frozen=True)
class Spot:
    key: str
    rect: FRect
    action: Action | None = None
    # Shown under the pointer or the focus. For a spot with no action, it says why.
    tip: str = ""
    hotkey: str = ""
    # Takes the focus first, and answers Enter while the pointer is in use.
    default: bool = False
    inspect: Action | None = None


class Spots:
    """Filled afresh by every drawing of a scene; a later spot lies above an earlier one."""

    def __init__(self) -> None:
        self.all: list[Spot] = []
        self.pointer: Point | None = None
        self.keyboard = False
        self.hot: Spot | None = None
        # A tip for anything to the right of this goes beside it, so as not to hide its neighbours.
        self.sidebar = float("inf")
        self._focus = ""

    def begin(self) -> None:
        self.all = []

    def add(self, spot: Spot) -> bool:
        """Register a spot, and say whether to draw it highlighted."""
        self.all.append(spot)
        return self.is_hot(spot.key)

    def is_hot(self, key: str) -> bool:
        return self.hot is not None and self.hot.key == key

    def settle(self) -> bool:
        """Work out which spot is hot, and say whether that changed."""
        before = self.hot.key if self.hot else None
        if self.keyboard:
            self.hot = self.find(self._focus) or self.default
        else:
            self.hot = self.at(self.pointer) if self.pointer else None
        return before != (self.hot.key if self.hot else None)

    def find(self, key: str) -> Spot | None:
        return next((spot for spot in self.all if spot.key == key), None)

    def at(self, point: Point, ignore: str = "") -> Spot | None:
        under = (s for s in reversed(self.all) if s.rect.collidepoint(point) and s.key != ignore)
        return next(under, None)

    @property
    def default(self) -> Spot | None:
        return next((spot for spot in self.all if spot.default), None)

    def point_at(self, point: Point) -> None:
        self.pointer, self.keyboard = point, False

    def focus(self, key: str = "") -> None:
        """Move the focus; with no key, back to the default spot."""
        self._focus = key

    def _take_keyboard(self) -> Spot | None:
        """The spot to move on from; None if this key press only makes the focus show."""
        shown = self.hot if self.keyboard else None
        self.keyboard = True
        if shown is None and (start := self.hot or self.default or next(iter(self.all), None)):
            self._focus = start.key
        return shown

    def navigate(self, direction: Point) -> None:
        current = self._take_keyboard()
        if current is None:
            return
        heading = Vector2(direction)

        def effort(spot: Spot) -> float:
            offset = Vector2(spot.rect.center) - current.rect.center
            return offset.dot(heading) + _SIDEWAYS_PENALTY * abs(offset.cross(heading))

        start = Vector2(current.rect.center).dot(heading)
        ahead = [spot for spot in self.all if Vector2(spot.rect.center).dot(heading) > start + 1]
        self._focus = min(ahead, key=effort, default=current).key

    def cycle(self, step: int) -> None:
        """Move the focus to the next spot that does something."""
        current = self._take_keyboard()
        if current is None:
            return
        keys = [spot.key for spot in self.all if spot.action or spot.key == current.key]
        self._focus = keys[(keys.index(current.key) + step) % len(keys)]
