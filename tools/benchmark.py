"""Measures frames, start-up, memory and idle cost, each beside its target.

Times are ratios to a baseline taken in the same run. With no display, set SDL_VIDEODRIVER=dummy.
"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from typing import Any

import psutil
import pygame

from game.bots.roster import BOTS, GUIDES
from game.content import modes
from game.gate.gate import Gate
from game.session.seating import USUAL_BOT, usual_occupant
from game.session.session import Session
from game.ui import faces
from game.ui.stage import FRAME_RATE
from scenes.app import App
from scenes.table.scene import TableScene

SIZE = (1920, 1080)
SEEDS = range(1, 7)
# For each mode: who plays, and the turn from which frames are timed.
LATE_GAMES = {"servants": ("The UFOs", 6), "solitaire": ("Bavarian Illuminati", 10)}
# For the games among rivals: seats, options that let structures grow large, and the round timed.
CROWDED_GAMES = {
    "classic": (8, {"marathon": "true"}, 8),
    "inwo": (6, {"preset": "inwo2", "decks": "shared", "basic_goal": "15"}, 4),
}
FRAMES_TO_THINK = 20
STARTS = 9
IDLE_SECONDS = 5

BARE_WINDOW = """
import pygame
pygame.display.init()
pygame.display.set_mode((1280, 720))
pygame.display.flip()
print("ready", flush=True)
"""
# The real command, stopped when its first frame has been shown.
TITLE_SCREEN = """
from game.cli.main import main
from game.ui.stage import Stage

def first_frame(stage):
    stage.frame([], 0)
    stage.window.flip()
    print("ready", flush=True)
    stage.running = False

Stage.run = first_frame
main([])
"""


def report(name: str, value: float, target: float, unit: str, detail: str = "") -> None:
    verdict = "met" if value <= target else "MISSED"
    print(f"{name:<16}{value:7.2f}{unit:<4} target {target:g}{unit:<4} {verdict:<7}{detail}")


def late_crowded_game(mode: str, seed: int) -> Session[Any]:
    seats, options, late_round = CROWDED_GAMES[mode]
    bots = [usual_occupant(seat, USUAL_BOT) for seat in range(seats)]
    session = Session.deal(modes.set_up(mode, options, seats), seed, bots)
    gate = Gate(session)
    while session.state.turn.round < late_round and (move := gate.bot_move()):
        gate.make(move)
    return session if session.decision else late_crowded_game(mode, seed + len(SEEDS))


def crowded_frames(app: App, session: Session[Any]) -> list[float]:
    """Every frame of one round, with the bots' thinking and each autosave."""
    app.show_table(app.lobby.keep(session), resumed=True)
    table, times = app.stage.scene, []
    assert isinstance(table, TableScene)

    def frame(*events: pygame.Event) -> None:
        started = time.perf_counter()
        app.stage.frame(events, 1 / FRAME_RATE)
        times.append(time.perf_counter() - started)

    last_turn = session.view().turn.number + len(session.occupants)
    while session.decision and table.board.tableau.turn < last_turn:
        frame()
    return times


def late_game(mode: str, seed: int) -> Session[Any]:
    if mode in CROWDED_GAMES:
        return late_crowded_game(mode, seed)
    illuminati, turn = LATE_GAMES[mode]
    session = Session.deal(modes.set_up(mode, {"illuminati": illuminati}), seed)
    bot = BOTS["greedy"](GUIDES[mode], seed)
    while session.decision and session.view().turn.number < turn:
        session.choose(bot.choose(session.view(), session.decision))
    return session if session.decision else late_game(mode, seed + len(SEEDS))


def baseline_frames(screen: pygame.Surface) -> list[float]:
    background, card = screen.copy(), faces.back(246)
    times = []
    for _ in range(100):
        started = time.perf_counter()
        screen.blit(background)
        for index in range(40):
            screen.blit(card, (index % 8 * 235, index // 8 * 200))
        times.append(time.perf_counter() - started)
    return times


def animated_frames(app: App, session: Session[Any]) -> list[float]:
    """Every frame drawn from a late turn to the end, with the work of each choice and autosave."""
    app.show_table(app.lobby.keep(session), resumed=True)
    table, bot = app.stage.scene, BOTS["greedy"](GUIDES[session.mode.name], 0)
    assert isinstance(table, TableScene)
    for _ in range(FRAME_RATE):  # a game played this far has composed its cards already
        app.stage.frame([], 1 / FRAME_RATE)
    times, waited = [], 0
    while app.stage.scene is table and (session.decision or table.animator.busy):
        waited = waited + 1 if table.loop.prompt else 0
        choice = None
        if session.decision and waited > FRAMES_TO_THINK:
            choice = bot.choose(session.view(), session.decision)
        events = pygame.event.get()
        started = time.perf_counter()
        if choice and table.loop.prompt:
            table.loop.prompt.context.choose(choice)
        if app.stage.frame(
            [*events, pygame.Event(pygame.USEREVENT)] if choice else events, 1 / FRAME_RATE
        ):
            times.append(time.perf_counter() - started)
    return times


def measure_frames(mode: str, size: list[int], bot: str) -> None:
    app = App()
    app.stage.window.size = size
    baseline, frames = [], []
    measure, seeds = (
        (crowded_frames, SEEDS[:3]) if mode in CROWDED_GAMES else (animated_frames, SEEDS)
    )
    for seed in seeds:
        session = late_game(mode, seed)
        session.occupants[:] = [o._replace(bot=o.bot and bot) for o in session.occupants]
        frames += measure(app, session)
        baseline += baseline_frames(app.stage.canvas.surface)
    unit, median = statistics.median(baseline), statistics.median(frames)
    slow = statistics.quantiles(frames, n=100)[-1]
    detail = f"{median * 1000:.1f} ms over {len(frames):,} frames; baseline {unit * 1000:.2f} ms"
    report("median frame", median / unit, 3, "x", detail)
    report(
        "99% of frames",
        slow / unit,
        6,
        "x",
        f"{slow * 1000:.1f} ms; worst {max(frames) * 1000:.0f} ms",
    )
    process = psutil.Process()
    held = sum(each.memory_info().rss for each in (process, *process.children()))
    report("memory", held / 1e6, 250, " MB", "after those games, with any thinker")
    app.thinker.close()

    still = late_game(mode, SEEDS[0])
    still.occupants[:] = [each._replace(bot="") for each in still.occupants]
    app.show_table(app.lobby.keep(still), resumed=True)
    while app.stage.frame(pygame.event.get(), 1):
        pass
    pygame.time.set_timer(pygame.QUIT, IDLE_SECONDS * 1000)
    process.cpu_percent()
    app.stage.run()
    report("still table", process.cpu_percent(), 5, "%", f"of a core, over {IDLE_SECONDS} s")


def seconds_to_first_frame(script: str) -> float:
    started = time.perf_counter()
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) as process:
        assert process.stdout is not None
        if not any(line.startswith(b"ready") for line in process.stdout):
            raise RuntimeError("the window did not open")
        return time.perf_counter() - started


def measure_start() -> None:
    runs = [[seconds_to_first_frame(s) for s in (BARE_WINDOW, TITLE_SCREEN)] for _ in range(STARTS)]
    bare, title = (statistics.median(times) for times in zip(*runs, strict=True))
    report(
        "title screen",
        title / bare,
        3,
        "x",
        f"{title * 1000:.0f} ms; bare window {bare * 1000:.0f} ms",
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("mode", choices=modes.MODES)
    parser.add_argument("--size", type=int, nargs=2, default=SIZE, help="targets are for 1920 1080")
    parser.add_argument("--bot", choices=BOTS, default=USUAL_BOT, help="the rivals, if any")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        os.environ["HIDDEN_HAND_HOME"] = home
        measure_frames(arguments.mode, arguments.size, arguments.bot)
        measure_start()


if __name__ == "__main__":
    main()
