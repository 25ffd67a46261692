"""The peak memory of `simulate`, in its own process and in its workers, as the games grow.

python tools/memory_benchmark.py [GAMES ...] [--jobs N]
"""

import argparse
import subprocess
import sys
import time
from collections import Counter
from contextlib import suppress

import psutil

_SAMPLE_SECONDS = 0.1
_MEGABYTE = 2**20


def peaks(games: int, jobs: int) -> tuple[float, float]:
    """The resident megabytes of the parent, and of its largest child."""
    line = f"-m game simulate servants --bot random --games {games} --jobs {jobs}"
    parent = psutil.Popen([sys.executable, *line.split()], stdout=subprocess.DEVNULL)
    highest = Counter[int]()
    while parent.poll() is None:
        with suppress(psutil.NoSuchProcess):
            for process in (parent, *parent.children(recursive=True)):
                highest[process.pid] = max(highest[process.pid], process.memory_info().rss)
        time.sleep(_SAMPLE_SECONDS)
    if parent.returncode:
        sys.exit(parent.returncode)
    own = highest.pop(parent.pid)
    return own / _MEGABYTE, max(highest.values(), default=0) / _MEGABYTE


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=int, nargs="*", default=[1_000, 100_000])
    parser.add_argument("--jobs", type=int, default=2)
    arguments = parser.parse_args()
    for games in arguments.games:
        parent, worker = peaks(games, arguments.jobs)
        print(f"{games:>9,} games: parent {parent:.1f} MB, largest worker {worker:.1f} MB")


if __name__ == "__main__":
    main()
