"""Works the real window through pygame's event queue, as a player would."""

import time
from concurrent.futures import Future
from functools import partial

import pygame

from game.gate.open_game import OpenGame
from game.gate.thinker import Thinker, Thought
from game.ui.intents import DIRECTIONS
from scenes.app import App

KEY_MOVES = {"next": ("tab",), "previous": ("tab", pygame.KMOD_SHIFT)}
PAD_MOVES = {"next": "rightshoulder", "previous": "leftshoulder"}


class QuickThinker(Thinker):
    """Starts no process. tests/game/gate/test_thinker.py tries the real one."""

    def think(self, function, *arguments):
        work, future = partial(function, *arguments), Future()
        future.set_result(work())
        return Thought(future, work)


# Destroying any window takes the focus from the live one, which stops its countdowns. So none
# is left to the garbage collector, which would do that in the middle of a later test.
_WINDOWS = []


class Driver:
    def __init__(self, size=(1280, 720)):
        self.app = App()
        _WINDOWS.append(self.app.stage.window)
        self.app.thinker = QuickThinker()
        self.app.scribe = None  # so that each save is on the disk at once
        self.app.listen = ("127.0.0.1", 0)
        self.resize(size)

    def open(self, session, resumed=False, kept=None):
        """As the game does it, a dealt game is saved and a written position is not."""
        session = getattr(session, "session", session)
        if session.again is None if kept is None else kept:
            game = self.app.lobby.keep(session)
        else:
            game = OpenGame(session, self.app.thinker)
        self.app.show_table(game, resumed=resumed)

    def answer(self, *choices):
        """For the seat that is asked, without a gesture."""
        table = self.app.stage.scenes[0]
        table.loop.skip()
        table.loop.prompt.context.choose(*choices)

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
        drawn = self.app.stage.frame(pygame.event.get(), seconds)
        self.app.stage.use_spare_time(time.perf_counter())
        return drawn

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

    def tap(self, key, settle=True):
        """With a finger, which hovers over nothing on its way."""
        pos = self.where(key)
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self.post(kind, pos=pos, button=pygame.BUTTON_LEFT, touch=True)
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

    def write(self, text):
        """Type as a keyboard does: each key, and then the character that it composes."""
        for character in text:
            key = ord(character.lower())
            self.post(pygame.KEYDOWN, key=key, mod=0, unicode=character)
            self.post(pygame.TEXTINPUT, text=character)
            self.post(pygame.KEYUP, key=key, mod=0)
        self.settle()

    def hold(self, name, pad=0, kind=pygame.CONTROLLERBUTTONDOWN):
        """A controller's button, by SDL's name: "a", "start", "dpad_up"."""
        button = getattr(pygame, f"CONTROLLER_BUTTON_{name.upper()}")
        self.post(kind, instance_id=pad, button=button)

    def push(self, name, pad=0, settle=True):
        self.hold(name, pad)
        self.hold(name, pad, pygame.CONTROLLERBUTTONUP)
        self.settle() if settle else self.frame()

    def tilt(self, name, travel, pad=0):
        """An axis, by SDL's name: "leftx", "triggerright"."""
        axis = getattr(pygame, f"CONTROLLER_AXIS_{name.upper()}")
        self.post(
            pygame.CONTROLLERAXISMOTION, instance_id=pad, axis=axis, value=round(travel * 32767)
        )
        return self.frame()

    def routes(self):
        """The fewest moves from the focus to each spot that it can reach: ways, or steps of Tab."""
        spots = self.spots
        tabbed = [spot for spot in spots.all if spot.pickable]
        found, queue = {spots.hot.key: []}, [spots.hot]
        for spot in queue:
            moves = {name: spots.towards(spot, way) for name, way in DIRECTIONS.items()}
            if spot in tabbed:
                place = tabbed.index(spot)
                moves |= {"previous": tabbed[place - 1], "next": tabbed[(place + 1) % len(tabbed)]}
            for move, reached in moves.items():
                if reached.key not in found:
                    found[reached.key] = [*found[spot.key], move]
                    queue.append(spots.find(reached.key))
            yield spot.key, found[spot.key]

    def steer_to(self, key, device):
        """Bring the focus to a spot with the keyboard alone, or a controller alone."""

        def move(name):
            if device == "controller":
                self.push(PAD_MOVES.get(name, f"dpad_{name}"), settle=False)
            else:
                self.press(*KEY_MOVES.get(name, (name,)), settle=False)

        if not self.spots.keyboard:
            move("next")
        # The focus lifts a card or brings up a panel, so the way is worked out anew at each move.
        for _ in range(len(self.spots.all)):
            route = next((route for reached, route in self.routes() if reached == key), None)
            assert route is not None, f"the focus cannot reach {key}"
            if not route:
                return
            move(route[0])
        raise AssertionError(f"the focus never comes to {key}")

    def choose(self, key, device, settle=True):
        """Pick a spot with one device alone."""
        if device == "mouse":
            return self.click(key, settle=settle)
        if device == "touch":
            return self.tap(key, settle=settle)
        self.steer_to(key, device)
        if device == "controller":
            return self.push("a", settle=settle)
        return self.press("return", settle=settle)
