"""Keeps the second half of a double click, or of Enter twice, off a screen that came in between."""

from pygame import Vector2

from game.ui.intents import Intent
from game.ui.scene import Scene

# The usual time for a double click on Windows and macOS, and SDL's own.
_SECONDS = 0.5
# A finger's second tap lands less exactly than a mouse's second click.
_SAME_PLACE = 24
_CLICKS = ("pick", "grab", "drop")


def _is_press(intent: Intent) -> bool:
    """Esc and the table's letters are left out: twice is how to go back two steps, or to peek."""
    return intent.kind in (*_CLICKS, "confirm") or (intent.kind == "key" and not intent.command)


def _repeats(second: Intent, first: Intent) -> bool:
    if second.at and first.at:
        return Vector2(second.at).distance_to(first.at) < _SAME_PLACE
    return (second.kind, second.command, second.key) == (first.kind, first.command, first.key)


class DoublePressGuard:
    def __init__(self) -> None:
        self._last: tuple[Intent, Scene] | None = None
        self._age = 0.0

    @property
    def listening(self) -> bool:
        return self._last is not None

    def update(self, seconds: float) -> None:
        self._age += seconds
        if self._age >= _SECONDS:
            self._last = None

    def swallows(self, intent: Intent, scene: Scene) -> bool:
        """Call for each intent, with the scene that it is about to go to."""
        if _is_press(intent):
            if self._last and self._last[1] is not scene and _repeats(intent, self._last[0]):
                return True
            self._last, self._age = (intent, scene), 0
        elif intent.kind not in ("point", "drag"):
            self._last = None
        return False
