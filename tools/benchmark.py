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
from collections import Counter
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

# The thinker's process imports this file, where the game's would import only its entry point.
# So that it weighs the same, all that is heavy is imported late.

SIZE = (1920, 1080)
SLOWEST_LISTED = 5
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


def measure_frames(arguments: argparse.Namespace) -> None:
    import psutil

    from scenes.app import App
    from tools import late_frames

    app, clock = App(), time.thread_time if arguments.cpu else time.perf_counter
    app.stage.window.size = arguments.size
    frames: list[tuple[float, tuple[str, ...]]] = []
    baseline, openings, held = [], [], 0
    process = psutil.Process()
    for seed in late_frames.seeds_for(arguments.mode)[: 1 if arguments.quick else None]:
        session = late_frames.late_game(arguments.mode, seed, dict(arguments.option))
        late_frames.seat_a_person_among(session, arguments.bot)
        baseline += late_frames.baseline_frames(app.stage.canvas.surface, clock)
        started = clock()
        table = late_frames.open_table(app, session)
        openings.append(clock() - started)
        frames += late_frames.Player(app, table, session).frames(clock)
        baseline += late_frames.baseline_frames(app.stage.canvas.surface, clock)
        held = max(held, sum(each.memory_info().rss for each in (process, *process.children())))
        del table  # the game itself keeps no table once the next has opened
    report_frames(sorted(frames, reverse=True), statistics.median(baseline))
    print(f"{'opening a table':<16}{max(openings):7.2f} s   at most, with its first frame")
    report("memory", held / 1e6, 250, " MB", "the most after any game, with the thinker")
    app.thinker.close()


def report_frames(slowest_first: list[tuple[float, tuple[str, ...]]], unit: float) -> None:
    times = [seconds for seconds, _ in slowest_first]
    median, slow = statistics.median(times), statistics.quantiles(times, n=100)[-1]
    detail = f"{median * 1000:.1f} ms over {len(times):,} frames; baseline {unit * 1000:.2f} ms"
    report("median frame", median / unit, 3, "x", detail)
    report("99% of frames", slow / unit, 6, "x", f"{slow * 1000:.1f} ms")
    report("slowest frame", times[0] / unit, 20, "x", f"{times[0] * 1000:.1f} ms")
    for seconds, contents in slowest_first[:SLOWEST_LISTED]:
        print(f"{seconds / unit:23.2f}x    {', '.join(contents)}")
    tally = Counter(
        part for seconds, contents in slowest_first if seconds >= slow for part in contents
    )
    print("In the slowest 1%:", ", ".join(f"{part} {n}" for part, n in tally.most_common()))


def measure_still_table(arguments: argparse.Namespace) -> None:
    import psutil
    import pygame

    from scenes.app import App
    from tools import late_frames

    app, process = App(), psutil.Process()
    app.stage.window.size = arguments.size
    still = late_frames.late_game(arguments.mode, late_frames.SEEDS[0], dict(arguments.option))
    late_frames.seat_a_person_among(still, "")
    late_frames.open_table(app, still)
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
    from game.bots.roster import BOTS
    from game.cli.arguments import add_option_argument
    from game.content import modes
    from game.errors import BadInputError
    from game.session.seating import USUAL_BOT

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("mode", choices=modes.MODES)
    parser.add_argument("--size", type=int, nargs=2, default=SIZE, help="targets are for 1920 1080")
    parser.add_argument("--bot", choices=BOTS, default=USUAL_BOT, help="the rivals, if any")
    parser.add_argument("--quick", action="store_true", help="only frames and memory, of one game")
    parser.add_argument("--cpu", action="store_true", help="processor time, for a busy machine")
    add_option_argument(parser)
    arguments = parser.parse_args()
    if arguments.option and arguments.mode in modes.SEATS:
        parser.error("--option is for the solo modes")
    try:
        modes.set_up(arguments.mode, dict(arguments.option))
    except BadInputError as error:
        parser.error(str(error))
    with tempfile.TemporaryDirectory() as home:
        os.environ["HIDDEN_HAND_HOME"] = home
        measure_frames(arguments)
        if not arguments.quick:
            measure_still_table(arguments)
            measure_start()


if __name__ == "__main__":
    main()
