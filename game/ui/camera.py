"""Frames a part of the world in a viewport by itself, until the player pans or zooms."""

from typing import NamedTuple

from pygame import FRect, Vector2
from pygame.math import clamp, lerp
from pygame.typing import Point

from game.ui import access
from game.ui.motion import ease_in_out

_GLIDE_SECONDS = 0.45
_CLOSEST_FRAMING = 1.2
_ZOOM_RANGE = (0.3, 2.4)
_ZOOM_STEP = 1.15
# How far panning may go beyond showing all that can be shown.
_SLACK = 40


def zoom_to_fit(subject: FRect, viewport: FRect) -> float:
    return min(viewport.w / subject.w, viewport.h / subject.h, _CLOSEST_FRAMING)


def _between(step: float, *ends: float) -> float:
    return clamp(step, min(ends) - _SLACK, max(ends) + _SLACK)


class _Framing(NamedTuple):
    """A point on screen is the point in the world times the zoom, plus the offset."""

    offset: Vector2
    zoom: float


class Camera:
    def __init__(self) -> None:
        self.automatic = True
        self._viewport = self._subject = FRect()
        self._shot = self._start = self._goal = _Framing(Vector2(), 1)
        self._framed = False
        self._progress = 1.0

    @property
    def zoom(self) -> float:
        return self._shot.zoom

    @property
    def moving(self) -> bool:
        return self._progress < 1

    def frame(self, subject: FRect, viewport: FRect) -> None:
        self._subject, self._viewport = subject, viewport
        zoom = zoom_to_fit(subject, viewport)
        goal = _Framing(Vector2(viewport.center) - Vector2(subject.center) * zoom, zoom)
        if not self._framed or (self.automatic and access.current().still):
            self._shot = self._goal = goal
            self._framed = True
        elif self.automatic and goal != self._goal:
            self._start, self._goal, self._progress = self._shot, goal, 0

    def update(self, seconds: float) -> None:
        if self.moving:
            self._progress = min(self._progress + seconds / _GLIDE_SECONDS, 1)
            start, goal, t = self._start, self._goal, ease_in_out(self._progress)
            self._shot = _Framing(start.offset.lerp(goal.offset, t), lerp(start.zoom, goal.zoom, t))

    def to_screen(self, rect: FRect) -> FRect:
        offset, zoom = self._shot
        x, y, width, height = rect
        return FRect(x * zoom + offset.x, y * zoom + offset.y, width * zoom, height * zoom)

    def resume(self) -> None:
        self.automatic = True

    def pan(self, by: Point) -> None:
        """A subject that fits stays in the viewport, and a larger one keeps it filled."""
        subject, room = self.to_screen(self._subject), self._viewport
        step = Vector2(
            _between(by[0], room.left - subject.left, room.right - subject.right),
            _between(by[1], room.top - subject.top, room.bottom - subject.bottom),
        )
        self._shot = self._goal = _Framing(self._shot.offset + step, self.zoom)
        self.automatic, self._progress = False, 1

    def zoom_by(self, steps: float, about: Point | None) -> None:
        pivot = Vector2(about or self._viewport.center)
        zoom = clamp(self.zoom * _ZOOM_STEP**steps, *_ZOOM_RANGE)
        self._shot = _Framing(pivot + (self._shot.offset - pivot) * zoom / self.zoom, zoom)
        self.pan((0, 0))
