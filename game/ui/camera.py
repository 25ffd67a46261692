"""Frames a part of the world in a viewport by itself, until the player pans or zooms."""

from pygame import FRect, Vector2
from pygame.math import clamp, lerp
from pygame.typing import Point

from game.ui.motion import ease_in_out

_GLIDE_SECONDS = 0.45
_CLOSEST_FRAMING = 1.2
_ZOOM_RANGE = (0.3, 2.4)
_ZOOM_STEP = 1.15


class Camera:
    def __init__(self) -> None:
        self.automatic = True
        self.zoom = 1.0
        self._viewport = FRect()
        self._subject = FRect()
        self._centre = Vector2()
        self._start = (Vector2(), 1.0)
        self._goal: tuple[Vector2, float] | None = None
        self._progress = 1.0

    @property
    def moving(self) -> bool:
        return self._progress < 1

    def frame(self, subject: FRect, viewport: FRect) -> None:
        self._subject, self._viewport = subject, viewport
        fit = min(
            viewport.width / subject.width, viewport.height / subject.height, _CLOSEST_FRAMING
        )
        goal = (Vector2(subject.center), fit)
        if self._goal is None:
            self._centre, self.zoom = self._goal = goal
        elif self.automatic and goal != self._goal:
            self._start, self._goal, self._progress = (self._centre, self.zoom), goal, 0

    def update(self, seconds: float) -> None:
        if self.moving and self._goal:
            self._progress = min(self._progress + seconds / _GLIDE_SECONDS, 1)
            t = ease_in_out(self._progress)
            self._centre = self._start[0].lerp(self._goal[0], t)
            self.zoom = lerp(self._start[1], self._goal[1], t)

    def to_screen(self, rect: FRect) -> FRect:
        corner = (Vector2(rect.topleft) - self._centre) * self.zoom + self._viewport.center
        return FRect(corner, Vector2(rect.size) * self.zoom)

    def pan(self, by: Point) -> None:
        """The subject can never be lost: the view's centre stays on it."""
        wanted, subject = self._centre - Vector2(by) / self.zoom, self._subject
        self._centre = Vector2(
            clamp(wanted.x, subject.left, subject.right),
            clamp(wanted.y, subject.top, subject.bottom),
        )
        self.automatic, self._progress, self._goal = False, 1, (self._centre, self.zoom)

    def zoom_by(self, steps: float, about: Point | None) -> None:
        offset = Vector2(about or self._viewport.center) - self._viewport.center
        before, self.zoom = self.zoom, clamp(self.zoom * _ZOOM_STEP**steps, *_ZOOM_RANGE)
        self.pan(offset * (1 - self.zoom / before))
