"""Works the real window through pygame's event queue, as a player would."""

import pickle
from concurrent.futures import Future
from functools import partial

import pygame

from game.session.thinker import Thinker, Thought
from scenes.app import App


class QuickThinker(Thinker):
    """Starts no process, but its work and results are pickled as they would be."""

    def think(self, function, *arguments):
        work, future = pickle.loads(pickle.dumps(partial(function, *arguments))), Future()
        future.set_result(pickle.loads(pickle.dumps(work())))
        return Thought(future, work)


class Driver:
    def __init__(self, size=(1280, 720)):
        self.app = App()
        self.app.thinker = QuickThinker()
        self.resize(size)

    def resize(self, size):
        self.app.stage.window.size = size
        pygame.event.clear()

    @property
    def scene(self):
        return self.app.stage.scene

    @property
    def spots(self):
        return self.scene.spots

    def frame(self, seconds=0.0):
        return self.app.stage.frame(pygame.event.get(), seconds)

    def settle(self, step=0.5):
        for _ in range(5000):
            if not self.frame(step):
                return
        raise AssertionError("the screen never came to rest")

    def post(self, kind, **attributes):
        pygame.event.post(pygame.Event(kind, attributes))

    def where(self, key):
        spot = self.spots.find(key)
        assert spot, f"{key} is not among {[spot.key for spot in self.spots.all]}"
        # Near the top, which still shows on a card that others overlap.
        point = pygame.Vector2(spot.rect.centerx, spot.rect.top + min(spot.rect.height / 2, 10))
        return tuple(point * self.app.stage.canvas.scale)

    def move(self, pos):
        self.post(pygame.MOUSEMOTION, pos=pos)
        self.frame()

    def button(self, kind, pos, button=pygame.BUTTON_LEFT):
        self.post(kind, pos=pos, button=button)

    def click(self, key, button=pygame.BUTTON_LEFT, settle=True):
        pos = self.where(key)
        self.button(pygame.MOUSEBUTTONDOWN, pos, button)
        self.button(pygame.MOUSEBUTTONUP, pos, button)
        self.settle() if settle else self.frame()

    def grab(self, key):
        start = self.where(key)
        self.button(pygame.MOUSEBUTTONDOWN, start)
        self.move((start[0] + 30, start[1] + 30))

    def drop(self, pos, step=0.5):
        self.move(pos)
        self.button(pygame.MOUSEBUTTONUP, pos)
        self.settle(step)

    def drag(self, source, target):
        self.grab(source)
        self.drop(self.where(target))

    def press(self, name, mod=0, settle=True):
        key = pygame.key.key_code(name)
        self.post(pygame.KEYDOWN, key=key, mod=mod, unicode=name if len(name) == 1 else "")
        self.post(pygame.KEYUP, key=key, mod=mod)
        self.settle() if settle else self.frame()

    def tab_to(self, key):
        """Pick a spot with the keyboard alone."""
        for _ in range(len(self.spots.all) + 2):
            if self.spots.keyboard and self.spots.is_hot(key):
                self.press("return")
                return
            self.press("tab", settle=False)
        raise AssertionError(f"Tab never reaches {key}")
