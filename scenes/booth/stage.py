"""A window that visitors cannot close, and that notices when they have walked away."""

from collections.abc import Callable, Iterable

import pygame

from game.ui import chords
from game.ui.intents import Intent
from game.ui.stage import Stage

OWNERS_CHORD = "ctrl+shift+o"
_CLOSING = (pygame.QUIT, pygame.WINDOWCLOSE)


def _is_owners_chord(event: pygame.Event) -> bool:
    """Whatever the keys are bound to, and whatever script the keyboard types."""
    return event.type == pygame.KEYDOWN and OWNERS_CHORD in chords.readings(event)


class BoothStage(Stage):
    def __init__(
        self,
        title: str,
        on_full_screen_key: Callable[[], object],
        on_chord: Callable[[], object],
        on_idle: Callable[[float], object],
        clock: Callable[[], float],
    ) -> None:
        """`on_idle` is told, before each frame, the seconds since the last input."""
        super().__init__(title, on_full_screen_key)
        self._on_chord, self._on_idle, self._clock = on_chord, on_idle, clock
        self._last_input = clock()
        self.locked = True

    @property
    def attended(self) -> bool:
        """A screen that is only ever touched may never be given the keyboard."""
        return self.desktop.visible if self.locked else super().attended

    @property
    def _keeps_screen_lit(self) -> bool:
        return self.locked or super()._keeps_screen_lit

    def _handle(self, intent: Intent) -> None:
        self._last_input = self._clock()
        super()._handle(intent)

    def frame(self, events: Iterable[pygame.Event], seconds: float) -> bool:
        passed = []
        for event in events:
            if _is_owners_chord(event):
                self._last_input = self._clock()
                self._on_chord()
            elif not (self.locked and event.type in _CLOSING):
                passed.append(event)
        self._on_idle(self._clock() - self._last_input)
        return super().frame(passed, seconds)
