"""Measures a full table on phones: how soon an answer reaches every page, frames and memory.

The game's own frame loop runs at its own pace, and phone_crowd.py plays over loopback from another
process. With no display, set SDL_VIDEODRIVER=dummy.
"""

import argparse
import json
import math
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

import psutil
import pygame

from game.phones.feed import Connection
from game.phones.room import Room
from game.phones.server import LOOPBACK
from game.storage.occupant import Occupant
from game.ui.stage import FRAME_RATE, Stage
from scenes.app import App
from scenes.table.scene import TableScene
from tools import benchmark, late_frames

CROWD = Path(__file__).with_name("phone_crowd.py")
TARGET_MS = 100


class Stamping:
    """A connection whose messages say which of the crowd's they are the first to follow."""

    def __init__(self, connection: Connection, room: "StampingRoom") -> None:
        self._connection, self._room = connection, room
        self.followed = 0

    @property
    def is_behind(self) -> bool:
        return self._connection.is_behind

    def send(self, text: str, *, earns_an_answer: bool = False) -> None:
        span, self.followed = [self.followed, self._room.taken_in], self._room.taken_in
        self._connection.send(f'{text[:-1]},"follows":{span}}}', earns_an_answer=earns_an_answer)

    def close(self) -> None:
        self._connection.close()


class StampingRoom(Room):
    def __init__(self, occupants: list[Occupant]) -> None:
        super().__init__(occupants, range(len(occupants)))
        self._stampings: dict[Connection, Stamping] = {}
        self._received = 0

    @property
    def taken_in(self) -> int:
        return self._received - self.unread

    def receive(self, connection: Connection, text: str) -> None:
        super().receive(self._stampings.setdefault(connection, Stamping(connection, self)), text)
        self._received += 1

    def work(self, deadline: float = math.inf) -> bool:
        """A page that an answer has left as it was is owed nothing for it."""
        has_more, taken_in = super().work(deadline), self.taken_in
        if self.is_up_to_date:
            for stamping in list(self._stampings.values()):
                stamping.followed = max(stamping.followed, taken_in)
        return has_more


class TimedStage(Stage):
    """Times its frames for as long as the crowd plays."""

    def __init__(self) -> None:
        super().__init__("", lambda: None)
        self.crowd: subprocess.Popen[bytes] | None = None
        self.frames: list[late_frames.Frame] = []
        self.baseline: list[float] = []
        self.made_late = 0
        self.longest_work = 0.0

    def frame(self, events: Iterable[pygame.Event], seconds: float) -> bool:
        started = time.perf_counter()
        drawn = super().frame(events, seconds)
        spent = time.perf_counter() - started
        table = self.scenes[0]
        if drawn and self.crowd and isinstance(table, TableScene):
            self.frames.append(late_frames.Frame(spent, tuple(late_frames.showing(table, self))))
        return drawn

    def use_spare_time(self, frame_began: float) -> None:
        is_moving, started = self.scene.moving, time.perf_counter()
        super().use_spare_time(frame_began)
        ended, due = time.perf_counter(), frame_began + 1 / FRAME_RATE
        self.made_late += is_moving and started <= due < ended
        self.longest_work = max(self.longest_work, ended - started)
        if self.crowd and self.crowd.poll() is not None:
            self.take_baseline()
            self.quit()

    def take_baseline(self) -> None:
        self.baseline += late_frames.baseline_frames(self.canvas.surface, time.perf_counter)


class TimedApp(App):
    stage: TimedStage

    def _make_stage(self) -> Stage:
        return TimedStage()


def measure(arguments: argparse.Namespace) -> None:
    app, session = TimedApp(), late_frames.late_game(arguments.mode, arguments.seed)
    stage, app.listen = app.stage, (LOOPBACK, 0)
    stage.window.size = arguments.size
    session.occupants[:] = [each._replace(bot="") for each in session.occupants]
    game, hosting = app.lobby.keep(session), app.open_room(StampingRoom(session.occupants))
    hosting.begin(game)
    stage.take_baseline()
    late_frames.show_table(app, game)
    url = f"ws://{LOOPBACK}:{hosting.port}/socket?key={hosting.room.key}"
    names = [each.name for each in session.occupants]
    command = [sys.executable, str(CROWD), url, str(arguments.seconds), *names]
    with tempfile.TemporaryFile() as output, subprocess.Popen(command, stdout=output) as crowd:
        stage.crowd = crowd
        stage.run()
        output.seek(0)
        timed = json.load(output)
    report_delays(timed["delays"], len(names))
    if late := timed["late_asks"]:
        print(f"{len(late)} asks followed their sights, by {max(late) * 1000:.0f} ms at most.")
    report_stage(stage)
    held = psutil.Process().memory_info().rss
    benchmark.report("memory", held / 1e6, 250, " MB", "with the server, without the phones")
    app.close_room()


def report_delays(delays: list[list[float]], pages: int) -> None:
    """A pass that is held back changes one page, and would flatter the figure."""
    to_all = [max(each) for each in delays if len(each) == pages]
    for name, seconds in (("to every page", to_all), ("any answer", list(map(max, delays)))):
        if not seconds:
            print(f"{name:<16}no answer was timed")
            continue
        ms = sorted(each * 1000 for each in seconds)
        detail = f"95% of {len(ms)} answers; median {statistics.median(ms):.0f}, most {ms[-1]:.0f}"
        benchmark.report(name, ms[math.ceil(0.95 * len(ms)) - 1], TARGET_MS, " ms", detail)


def report_stage(stage: TimedStage) -> None:
    benchmark.report_frames(sorted(stage.frames, reverse=True), statistics.median(stage.baseline))
    print(
        "Frames leave out the room's work between them. It made",
        f"{stage.made_late} of {len(stage.frames):,} late,",
        f"and took {stage.longest_work * 1000:.0f} ms at most.",
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("mode", choices=late_frames.CROWDED_GAMES)
    parser.add_argument("--size", type=int, nargs=2, default=benchmark.SIZE)
    parser.add_argument("--seconds", type=float, default=55, help="how long the phones play")
    parser.add_argument("--seed", type=int, default=late_frames.SEEDS[0])
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        os.environ["HIDDEN_HAND_HOME"] = home
        measure(arguments)


if __name__ == "__main__":
    main()
