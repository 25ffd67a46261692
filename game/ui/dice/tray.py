"""The tray in which a throw is played back."""

from collections.abc import Sequence

from pygame import Vector2

from game.ui import theme
from game.ui.canvas import Canvas, Column, box_at
from game.ui.dice import cube, physics


class Tray:
    def __init__(self) -> None:
        self._throw: physics.Throw | None = None
        self._age = 0.0

    @property
    def moving(self) -> bool:
        return self._throw is not None and self._age < self._throw.seconds

    def roll(self, faces: Sequence[int], seed: int) -> float:
        """Start a throw, and say how long it lasts."""
        self._throw, self._age = physics.throw(faces, seed), 0
        return self._throw.seconds

    def clear(self) -> None:
        self._throw = None

    def update(self, seconds: float) -> None:
        self._age += seconds

    def draw(self, canvas: Canvas, column: Column) -> None:
        """At the foot of the column, if there are dice to show."""
        if self._throw is None:
            return
        rect = box_at(column.bottom(physics.TRAY[1]).center, physics.TRAY)
        canvas.plate(rect, ("#2A1A0E",), (theme.GOLD, theme.DARK_GOLD), 10, 1.5)
        canvas.plate(rect.inflate(-9, -9), ("#3A0B12", "#6E1622", "#470E16"), radius=7)
        frame = int(min(self._age, self._throw.seconds) * physics.FRAMES_A_SECOND)
        poses = sorted((t[min(frame, len(t) - 1)] for t in self._throw.tracks), key=lambda p: p.y)
        places = [Vector2(rect.topleft) + Vector2(pose.x, pose.y) for pose in poses]
        side = physics.DIE_SIDE
        for at in places:
            canvas.glow(box_at(at + Vector2(3, 6), (side - 4, side - 4)), "#000000B8", 10)
        for pose, at in zip(poses, places, strict=True):
            canvas.blit(cube.draw(pose.axes, canvas.px(side)), at)
