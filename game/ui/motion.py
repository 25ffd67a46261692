"""Easing, and the queue that plays cues one after another."""

from collections import deque
from collections.abc import Callable

from pygame import FRect, Vector2

# Starts something, and returns the seconds to wait before the next cue.
Cue = Callable[[], float]


def ease_out(t: float) -> float:
    return 1 - (1 - t) ** 3


def ease_in_out(t: float) -> float:
    return t * t * (3 - 2 * t)


def towards(value: float, goal: float, step: float) -> float:
    return min(value + step, goal) if value < goal else max(value - step, goal)


def between(start: FRect, end: FRect, t: float) -> FRect:
    return FRect(Vector2(start.topleft).lerp(end.topleft, t), Vector2(start.size).lerp(end.size, t))


def arc(start: Vector2, end: Vector2, t: float, bow: float = 0.25) -> Vector2:
    """A point on a curve that bows to one side of the straight way."""
    control = (start + end) / 2 + (end - start).rotate(-90) * bow
    return start.lerp(control, t).lerp(control.lerp(end, t), t)


class Timeline:
    def __init__(self) -> None:
        self._cues: deque[Cue] = deque()
        self._wait = 0.0

    @property
    def busy(self) -> bool:
        return bool(self._cues) or self._wait > 0

    def add(self, cue: Cue) -> None:
        self._cues.append(cue)

    def update(self, seconds: float) -> None:
        self._wait = max(self._wait - seconds, 0)
        while self._cues and self._wait <= 0:
            self._wait = self._cues.popleft()()

    def hurry(self) -> None:
        """Stop waiting for the present cue."""
        self._wait = 0

    def finish(self) -> None:
        while self._cues:
            self._cues.popleft()()
        self._wait = 0
