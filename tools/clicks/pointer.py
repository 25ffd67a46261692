"""Clicks and drags, posted to the window as a mouse would send them."""

from collections.abc import Callable
from itertools import product
from typing import NamedTuple

import pygame
from pygame import Vector2

from game.ui.spots import Spots
from game.ui.stage import Stage

# Longer than any guard against a double click.
_PAUSE_SECONDS = 0.6
_MOST_FRAMES = 2000
_ACROSS = (0.5, 0.1, 0.9, 0.3, 0.7)


class Gesture(NamedTuple):
    """A click on a spot, or a drag from it to another."""

    spot: str
    onto: str = ""

    def __str__(self) -> str:
        return f"{self.spot} > {self.onto}" if self.onto else self.spot


class Pointer:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self.goes_on_by_itself: Callable[[], bool] = lambda: False

    @property
    def spots(self) -> Spots:
        return self._stage.scene.spots

    def make(self, gesture: Gesture) -> bool:
        if made := self.begin(gesture):
            self.wait()
        return made

    def begin(self, gesture: Gesture) -> bool:
        """Waits for nothing. False if a spot is not on screen, or lies wholly under others."""
        start = end = self._point_on(gesture.spot)
        if start is None:
            return False
        self._send(pygame.MOUSEBUTTONDOWN, start)
        if gesture.onto:
            self._send(pygame.MOUSEMOTION, start + Vector2(30, 30))
            self._stage.frame(pygame.event.get(), 0)
            end = self._point_on(gesture.onto)
            self._send(pygame.MOUSEMOTION, end or start)
        self._send(pygame.MOUSEBUTTONUP, end or start)
        self._stage.frame(pygame.event.get(), 0)
        return end is not None

    def wait(self) -> None:
        """Until something is asked. What passes by itself costs no click, and is not drawn."""
        stage = self._stage
        for _ in range(_MOST_FRAMES):
            if not self.goes_on_by_itself():
                break
            stage.scene.update(_PAUSE_SECONDS)
        stage.frame([pygame.Event(pygame.WINDOWEXPOSED)], _PAUSE_SECONDS)
        if stage.scene.moving:
            stage.frame([], _PAUSE_SECONDS)

    def _send(self, kind: int, at: Vector2) -> None:
        pygame.event.post(pygame.Event(kind, pos=tuple(at), button=pygame.BUTTON_LEFT))

    def _point_on(self, key: str) -> Vector2 | None:
        spot = self.spots.find(key)
        for down, across in product(_ACROSS, _ACROSS) if spot else ():
            assert spot
            point = Vector2(spot.rect.w * across, spot.rect.h * down) + spot.rect.topleft
            if (topmost := self.spots.at(point)) and topmost.key == key:
                return point * self._stage.canvas.scale
        return None
