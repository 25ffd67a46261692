"""Keeps the strokes of parts of the screen that cost much to work out and seldom change."""

from collections.abc import Callable

from pygame import FRect

from game.ui import access
from game.ui.canvas import Canvas
from game.ui.easel import Drawing, box_of


class Stills:
    def __init__(self) -> None:
        self._kept: dict[object, tuple[object, Drawing]] = {}

    def show(
        self, canvas: Canvas, key: object, rect: FRect, content: object, draw: Callable[[], None]
    ) -> None:
        """Calls `draw` only when the content has changed."""
        place = canvas.pixels(rect)
        occasion = (content, place, canvas.size, access.current())
        if key not in self._kept or self._kept[key][0] != occasion:
            with canvas.clipped(rect):
                self._kept[key] = (occasion, canvas.record(draw))
        canvas.stroke(box_of(place), self._kept[key][1].as_stroke)
