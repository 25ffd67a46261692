"""A window that visitors cannot close, and that notices when they have walked away."""

from collections.abc import Callable, Iterable

import pygame

from game.ui.stage import Stage

_SIGNS_OF_LIFE = (
    pygame.KEYDOWN,
    pygame.MOUSEBUTTONDOWN,
    pygame.MOUSEMOTION,
    pygame.MOUSEWHEEL,
    pygame.CONTROLLERBUTTONDOWN,
)
_CLOSING = (pygame.QUIT, pygame.WINDOWCLOSE)


def _is_owners_chord(event: pygame.Event) -> bool:
    """Ctrl+Shift+O, whatever the keys are bound to."""
    if event.type != pygame.KEYDOWN or event.key != pygame.K_o:
        return False
    return bool(event.mod & pygame.KMOD_CTRL and event.mod & pygame.KMOD_SHIFT)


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

    def frame(self, events: Iterable[pygame.Event], seconds: float) -> bool:
        passed = []
        for event in events:
            if event.type in _SIGNS_OF_LIFE:
                self._last_input = self._clock()
            if _is_owners_chord(event):
                self._on_chord()
            elif not (self.locked and event.type in _CLOSING):
                passed.append(event)
        self._on_idle(self._clock() - self._last_input)
        return super().frame(passed, seconds)
