"""A visitor at the booth, who only ever touches the screen, on a clock that the test moves."""

from itertools import count
from unittest.mock import patch

import pygame

from scenes.booth.app import BoothApp
from scenes.booth.showdown import ShowdownTable
from scenes.booth.visit import GuidedTable
from scenes.lessons.coached import NEXT
from tests.support.driver import Driver, QuickThinker


class BoothDriver(Driver):
    def __init__(self, size=(1280, 720)):
        self.now = 0
        with patch.object(BoothApp, "thinker", QuickThinker()):
            self.app = BoothApp(lambda: self.now, count(1).__next__)
        self.app.thinker = QuickThinker()
        self.app.stage.set_full_screen(False)
        self.resize(size)
        self.app.show_title()
        self.frame()

    def frame(self, seconds=0.0):
        self.now += seconds
        return super().frame(seconds)

    def wait(self, seconds):
        for _ in range(round(seconds)):
            self.frame(1)

    def tap_at(self, pos):
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self.post(kind, pos=pos, button=pygame.BUTTON_LEFT, touch=True)
        self.frame()
        while (loop := getattr(self.scene, "loop", None)) and not loop.caught_up:
            if isinstance(self.scene, ShowdownTable) and self.scene.question:
                break
            if not loop.hot_seat.people or self.scene is not self.app.stage.scenes[0]:
                break
            super().frame(2)
        for _ in range(3):
            super().frame(0.5)

    def tap(self, key):
        self.tap_at(self.where(key))

    def through_the_coaching(self):
        self.tap("alone")
        while isinstance(self.scene, GuidedTable):
            wanted = (NEXT, "follow_hint", "hint")
            self.tap(next(key for key in wanted if self.spots.find(key)))
