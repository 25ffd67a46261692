"""The tray in which a throw is played back."""

from collections.abc import Sequence

from pygame import Surface, Vector2

from game.ui import access, theme
from game.ui.canvas import Canvas, Column, box_at
from game.ui.dice import cube, physics


class Tray:
    def __init__(self) -> None:
        self._throw: physics.Throw | None = None
        self._age = 0.0
        # The cubes of the last frame drawn, since resting dice are shown for many frames.
        self._drawn: tuple[tuple[int, float], list[tuple[Vector2, Surface]]] | None = None

    @property
    def moving(self) -> bool:
        return self._throw is not None and self._age < self._throw.seconds

    def roll(self, faces: Sequence[int], seed: int) -> float:
        """Start a throw, and say how long it lasts."""
        self._throw, self._age, self._drawn = physics.throw(faces, seed), 0, None
        return self._throw.seconds

    def clear(self) -> None:
        self._throw = None

    def update(self, seconds: float) -> list[physics.Collision]:
        """Let time pass, and say what was struck in it."""
        before, self._age = self._age, self._age + seconds
        knocks = self._throw.knocks if self._throw else []
        return [knock for knock in knocks if before <= knock.seconds < self._age]

    def draw(self, canvas: Canvas, column: Column) -> None:
        """At the foot of the column, if there are dice to show."""
        if self._throw is None:
            return
        rect = box_at(column.bottom(physics.TRAY[1]).center, physics.TRAY)
        last = len(self._throw.tracks[0]) - 1
        frame = (
            last if access.current().still else min(int(self._age * physics.FRAMES_A_SECOND), last)
        )
        if self._drawn is None or self._drawn[0] != (frame, canvas.scale):
            poses = sorted((track[frame] for track in self._throw.tracks), key=lambda p: p.y)
            side = canvas.px(physics.DIE_SIDE)
            cubes = [(Vector2(pose.x, pose.y), cube.draw(pose.axes, side)) for pose in poses]
            self._drawn = ((frame, canvas.scale), cubes)
        felt = ("#3A0B12", "#6E1622", "#470E16")
        canvas.plate(rect, felt, (theme.GOLD, theme.DARK_GOLD), 10, 3)
        for at, _ in self._drawn[1]:
            shadow = box_at(at + rect.move(3, 6).topleft, (physics.DIE_SIDE - 4,) * 2)
            canvas.glow(shadow, "#000000B8", 10)
        for at, image in self._drawn[1]:
            canvas.blit(image, at + rect.topleft)
