"""Keeps the pixels of parts of the screen that cost much to draw and seldom change."""

from collections.abc import Callable

from pygame import FRect, Surface

from game.ui import access
from game.ui.canvas import Canvas


class Stills:
    def __init__(self) -> None:
        self._kept: dict[object, tuple[object, Surface]] = {}

    def show(
        self, canvas: Canvas, key: object, rect: FRect, content: object, draw: Callable[[], None]
    ) -> None:
        """Draws only when the content has changed. What lies beneath must stand still."""
        surface = canvas.surface
        place = canvas.pixels(rect).clip(surface.get_rect())
        occasion = (content, place, access.current())
        if (kept := self._kept.get(key)) and kept[0] == occasion:
            surface.blit(kept[1], place)
            return
        with canvas.clipped(rect):
            draw()
        self._kept[key] = (occasion, surface.subsurface(place).copy())
