"""The things on screen that can be picked, and which of them has the pointer or the focus."""

from collections.abc import Callable
from dataclasses import dataclass

from pygame import FRect, Vector2
from pygame.typing import Point

Action = Callable[[], object]

_SIDEWAYS_PENALTY = 4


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
    # Whether it draws the focus ring itself, under its own ornaments.
    own_ring: bool = False
    # Only explains something, or repeats another spot, so the keyboard passes it by.
    readout: bool = False


class Spots:
    """Filled afresh by every drawing of a scene; a later spot lies above an earlier one."""

    def __init__(self) -> None:
        self.all: list[Spot] = []
        self.pointer: Point | None = None
        self.keyboard = False
        self.hot: Spot | None = None
        # Where tips go, if they must keep clear of side panels and bars.
        self.tip_area: FRect | None = None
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

    def at(self, point: Point) -> Spot | None:
        under = (s for s in reversed(self.all) if s.rect.collidepoint(point))
        return next(under, None)

    @property
    def default(self) -> Spot | None:
        return next((spot for spot in self.all if spot.default), None)

    def point_at(self, point: Point) -> None:
        self.pointer, self.keyboard = point, False

    def focus_default(self) -> None:
        self._focus = ""

    def _take_keyboard(self) -> Spot | None:
        """The spot to move on from; None if this key press only makes the focus show."""
        if not self.keyboard:
            self.keyboard, self._focus = True, self.hot.key if self.hot else ""
            return None
        if self.hot is None:
            self._focus = next((spot.key for spot in self.all if spot.action), "")
        return self.hot

    def navigate(self, direction: Point) -> None:
        current = self._take_keyboard()
        if current is None:
            return
        heading, here = Vector2(direction), current.rect

        def effort(spot: Spot) -> float:
            """Straight ahead is cheap; so is anything level with the present spot."""
            there = spot.rect
            gap_x = max(there.left - here.right, here.left - there.right, 0)
            gap_y = max(there.top - here.bottom, here.top - there.bottom, 0)
            ahead, aside = (gap_x, gap_y) if heading.x else (gap_y, gap_x)
            off_centre = abs((Vector2(there.center) - here.center).cross(heading))
            return ahead + _SIDEWAYS_PENALTY * aside + off_centre / 10

        reach = abs(Vector2(here.size).dot(heading)) / 2
        beyond = [
            s for s in self.all if (Vector2(s.rect.center) - here.center).dot(heading) > reach
        ]
        self._focus = min(
            (spot for spot in beyond if not spot.readout), key=effort, default=current
        ).key

    def cycle(self, step: int) -> None:
        """Move the focus to the next spot that does something."""
        current = self._take_keyboard()
        if current is None:
            return
        keys = [
            spot.key
            for spot in self.all
            if (spot.action and not spot.readout) or spot.key == current.key
        ]
        self._focus = keys[(keys.index(current.key) + step) % len(keys)]
