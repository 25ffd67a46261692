"""Runs the booth for hours of game time, on a fast clock, with a seeded monkey for its visitors.

It fails on an error, on a screen that is stuck, or if memory ends over 10% above where it stood
after the first hour. Use SDL_VIDEODRIVER=dummy to run it without a display.
"""

import argparse
import gc
import os
import random
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator

import psutil
import pygame

from game.storage import folder
from scenes.booth.app import IDLE_SECONDS, BoothApp
from scenes.booth.attract import AttractScene
from scenes.booth.board import BoardScene
from scenes.booth.dialogs import COUNTDOWN_SECONDS
from scenes.booth.invitation import CompanyScene
from scenes.booth.showdown import ShowdownTable
from scenes.table.scene import TableScene

_FRAME_SECONDS = 0.5
_HOUR = 3600
_STUCK_SECONDS = 90
_MOST_GROWTH = 1.1
_SIZES = ((1280, 720), (1280, 720), (1366, 768), (1024, 768), (960, 540), (1920, 1080))
_KEYS = (
    *("return", "escape", "tab", "space", "up", "down", "left", "right", "backspace", "f11"),
    *"abehlmoqrstz1239?+-",
)
_BUTTONS = range(pygame.CONTROLLER_BUTTON_DPAD_RIGHT + 1)
_ONWARD = ("follow_hint", "hint", "onward", "sign", "letter.A", "two", "three")


class StuckError(Exception):
    pass


class Soak:
    def __init__(self, seed: int) -> None:
        self.now, self._whim, deals = 0.0, random.Random(seed), random.Random(seed)
        self.app = BoothApp(lambda: self.now, lambda: deals.randrange(10**6))
        self.app.show_title()
        self.seen = Counter[str]()
        self._progress: tuple[object, float] = (None, 0)

    def run_until(self, end: float) -> None:
        while self.now < end:
            self._visit(self._whim.choice((10, 60, 200, 500)))
            self._walk_away(self._whim.choice((5, 40, 100, 400)))

    def _frame(self, events: list[pygame.Event]) -> None:
        self.now += _FRAME_SECONDS
        self._wait_for_the_thinker()
        stage = self.app.stage
        with self.app.recovering():
            stage.frame([*pygame.event.get(), *events], _FRAME_SECONDS)
        if not (stage.running and stage.locked):
            raise StuckError("a visitor has got out of the booth")
        scene = stage.scene
        self.seen[type(scene).__name__] += 1
        # A table must come to a question or to its end, and the loop must move on.
        busy = isinstance(scene, TableScene) and not scene.loop.caught_up
        busy = busy and not (isinstance(scene, ShowdownTable) and scene.question)
        sign = (id(scene), len(scene.animator.log)) if isinstance(scene, TableScene) else None
        if not busy or sign != self._progress[0]:
            self._progress = (sign, self.now)
        elif self.now - self._progress[1] > _STUCK_SECONDS:
            raise StuckError(f"{type(scene).__name__} has stood still at {self.now:.0f} s")

    def _wait_for_the_thinker(self) -> None:
        """It thinks in real time, of which one second would be minutes on the fast clock."""
        self.app.thinker.think(os.getpid).result()

    def _walk_away(self, seconds: float) -> None:
        for _ in range(round(seconds / _FRAME_SECONDS)):
            self._frame([])
        gone_for_good = seconds > IDLE_SECONDS + COUNTDOWN_SECONDS + 5
        if gone_for_good and not isinstance(self.app.stage.scene, AttractScene | BoardScene):
            raise StuckError(f"the loop has not come back at {self.now:.0f} s")

    def _visit(self, seconds: float) -> None:
        """Some visitors mean to finish their game, and some only to break things."""
        whim, patience = self._whim, self._whim.choice((0.3, 0.95))
        for _ in range(round(seconds / _FRAME_SECONDS)):
            self._frame(list(self._play_on() if whim.random() < patience else self._meddle()))

    def _play_on(self) -> Iterator[pygame.Event]:
        spots = self.app.stage.scene.spots
        live = {spot.key: spot for spot in spots.all if spot.action}
        if "hint_note" in {spot.key for spot in spots.all}:
            live.pop("hint", None)
        if isinstance(self.app.stage.scene, CompanyScene):
            live = dict([self._whim.choice(list(live.items()))] if live else [])
        wanted = [live[key] for key in _ONWARD if key in live] or [
            s for s in live.values() if s.default
        ]
        if wanted:
            yield from self._tap(
                pygame.Vector2(wanted[0].rect.center) * self.app.stage.canvas.scale
            )
        elif not live:
            yield from self._tap(pygame.Vector2(5, 5))

    def _tap(self, at: pygame.Vector2, button: int = pygame.BUTTON_LEFT) -> Iterator[pygame.Event]:
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            yield pygame.Event(kind, pos=tuple(at), button=button, touch=self._whim.random() < 0.5)

    def _meddle(self) -> Iterator[pygame.Event]:
        whim, stage = self._whim, self.app.stage
        width, height = stage.window.size
        anywhere = pygame.Vector2(whim.uniform(0, width), whim.uniform(0, height))
        match whim.choices(("spot", "tap", "drag", "key", "pad", "other"), (40, 10, 8, 20, 20, 2))[
            0
        ]:
            case "spot" if spots := stage.scene.spots.all:
                yield from self._tap(
                    pygame.Vector2(whim.choice(spots).rect.center) * stage.canvas.scale
                )
            case "tap":
                yield from self._tap(anywhere, whim.randint(1, 7))
            case "drag":
                yield pygame.Event(pygame.MOUSEBUTTONDOWN, pos=tuple(anywhere), button=1)
                end = tuple(anywhere + (whim.uniform(-300, 300), whim.uniform(-300, 300)))  # noqa: RUF005
                yield pygame.Event(pygame.MOUSEMOTION, pos=end)
                yield pygame.Event(pygame.MOUSEBUTTONUP, pos=end, button=1)
            case "key":
                yield from self._type(whim.choice(_KEYS))
            case "pad":
                button, pad = whim.choice(_BUTTONS), whim.randrange(2)
                for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
                    yield pygame.Event(kind, button=button, instance_id=pad)
            case "other":
                stage.window.size = whim.choice(_SIZES)
                yield pygame.Event(pygame.CONTROLLERDEVICEADDED, device_index=whim.randrange(2))
                yield pygame.Event(pygame.CONTROLLERDEVICEREMOVED, instance_id=whim.randrange(2))
                yield pygame.Event(whim.choice((pygame.QUIT, pygame.WINDOWCLOSE)))

    def _type(self, name: str) -> Iterator[pygame.Event]:
        key, typed = pygame.key.key_code(name), name if len(name) == 1 else ""
        mod = self._whim.choice((0, 0, 0, pygame.KMOD_LCTRL, pygame.KMOD_LSHIFT, pygame.KMOD_LALT))
        yield pygame.Event(pygame.KEYDOWN, key=key, mod=mod, unicode=typed)
        yield pygame.Event(pygame.TEXTINPUT, text=typed)
        yield pygame.Event(pygame.KEYUP, key=key, mod=mod)


def megabytes() -> float:
    gc.collect()
    process = psutil.Process()
    return sum(each.memory_info().rss for each in (process, *process.children())) / 2**20


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hours", type=float, default=8)
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        os.environ["HIDDEN_HAND_HOME"] = home
        soak, memory = Soak(given.seed), list[float]()
        soak.app.stage.set_full_screen(False)
        while soak.now < given.hours * _HOUR:
            soak.run_until(min((len(memory) + 1) * _HOUR, given.hours * _HOUR))
            memory.append(megabytes())
            print(f"{soak.now / _HOUR:.1f} h: {memory[-1]:.0f} MB", flush=True)
        soak.app.thinker.close()
        errors = len(list(folder.home().glob("reports/*.json")))
    print("Frames by screen:", dict(soak.seen.most_common()))
    print(f"{errors} errors; memory ends at {memory[-1] / memory[0]:.0%} of the first hour's")
    return 1 if errors or memory[-1] > memory[0] * _MOST_GROWTH else 0


if __name__ == "__main__":
    sys.exit(main())
