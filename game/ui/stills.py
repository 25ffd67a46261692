"""Keeps the strokes of parts of the screen that cost much to work out and seldom change."""

from collections.abc import Callable
from typing import Generic, TypeVar

from pygame import FRect

from game.ui import access
from game.ui.canvas import Canvas
from game.ui.easel import Drawing, box_of

T = TypeVar("T")


class Kept(Generic[T]):
    """For each key, what was last worked out."""

    def __init__(self) -> None:
        self._kept: dict[object, tuple[object, T]] = {}

    def get(self, key: object, occasion: object, make: Callable[[], T]) -> T:
        """Calls `make` only when the occasion has changed."""
        if key not in self._kept or self._kept[key][0] != occasion:
            self._kept[key] = (occasion, make())
        return self._kept[key][1]


class Stills:
    def __init__(self) -> None:
        self._drawings: Kept[Drawing] = Kept()

    def show(
        self, canvas: Canvas, key: object, rect: FRect, content: object, draw: Callable[[], None]
    ) -> None:
        """Calls `draw` only when the content has changed."""
        place = canvas.pixels(rect)
        occasion = (content, place, canvas.size, access.current())

        def record() -> Drawing:
            with canvas.clipped(rect):
                return canvas.record(draw)

        canvas.stroke(box_of(place), self._drawings.get(key, occasion, record).as_stroke)
