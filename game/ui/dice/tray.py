"""The tray in which a throw is played back."""

from collections.abc import Sequence

from pygame import Surface, Vector2
from pygame.typing import Point

from game.ui import access
from game.ui.canvas import Canvas, box_at
from game.ui.dice import cube, physics

_SPACING = 1.4


class Tray:
    def __init__(self) -> None:
        self._throw: physics.Throw | None = None
        self._age, self._speed = 0.0, 1.0
        # The cubes of the last frame drawn, since resting dice are shown for many frames.
        self._drawn: tuple[tuple[int, int], list[Surface]] | None = None

    @property
    def thrown(self) -> bool:
        return self._throw is not None

    @property
    def moving(self) -> bool:
        return self._throw is not None and self._age < self._throw.seconds

    def roll(self, faces: Sequence[int], seed: int, speed: float = 1) -> float:
        """Start a throw, and say how long it lasts."""
        self._throw, self._age, self._drawn = physics.throw(faces, seed), 0, None
        self._speed = speed
        return self._throw.seconds / speed

    def clear(self) -> None:
        self._throw = None

    def update(self, seconds: float) -> list[physics.Collision]:
        """Let time pass, and say what was struck in it."""
        before, self._age = self._age, self._age + seconds * self._speed
        knocks = self._throw.knocks if self._throw else []
        return [knock for knock in knocks if before <= knock.seconds < self._age]

    def draw(self, canvas: Canvas, centre: Point, side: float) -> None:
        """The dice come in from the left, and stop side by side around a point."""
        if self._throw is None:
            return
        tracks = sorted(self._throw.tracks, key=lambda track: track[-1].x)
        last = len(tracks[0]) - 1
        frame = min(int(self._age * physics.FRAMES_A_SECOND), last)
        frame = last if access.current().still else frame
        if self._drawn is None or self._drawn[0] != (frame, canvas.px(side)):
            cubes = [cube.draw(track[frame].axes, canvas.px(side)) for track in tracks]
            self._drawn = ((frame, canvas.px(side)), cubes)
        places = []
        for index, track in enumerate(tracks):
            rest = Vector2(centre) + Vector2((index - (len(tracks) - 1) / 2) * side * _SPACING, 0)
            to_go = Vector2(track[frame].x - track[-1].x, track[frame].y - track[-1].y)
            places.append(rest + to_go * side / physics.DIE_SIDE)
        for at in places:
            canvas.glow(box_at(at + Vector2(4, 8), (side - 6, side - 6)), "#000000B8", 12)
        for at, image in zip(places, self._drawn[1], strict=True):
            canvas.blit(image, at)
