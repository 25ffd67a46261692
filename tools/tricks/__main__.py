"""Plays each seed with an honest first seat, and again with each trick, and compares its wins.

    python -m tools.tricks classic --games 400 --seed 3000000 --jobs 2
    python -m tools.tricks inwo --option preset=evening --trick briber

A trick that pays has a difference whose whole interval is above 0.
"""

import argparse
from collections import defaultdict
from collections.abc import Sequence
from functools import partial

from game.content import modes
from game.content.modes import Setup
from game.lab import intervals, workers
from game.lab.intervals import Interval, Sample
from tools.tricks.trial import Trial, play
from tools.tricks.tricksters import TRICKS


def _percent(figure: Interval, sign: str = "") -> str:
    value, *ends = (f"{100 * each:{sign}.1f}" for each in (figure.value, *(figure.interval or ())))
    return f"{value} ({' to '.join(ends)})"


def _compare(setup: Setup, bot: str, tricks: Sequence[str], seeds: range, jobs: int) -> None:
    arms = ["", *tricks]
    trials = defaultdict[str, list[Trial]](list)
    with workers.results(partial(play, setup, bot, arms), seeds, jobs) as results:
        for result in results:
            for arm, trial in zip(arms, result, strict=True):
                trials[arm].append(trial)
    for arm, own in trials.items():
        gained = Sample()
        for trial, honest in zip(own, trials[""], strict=True):
            gained.add(trial.won - honest.won)
        wins, offers, deals, broken = map(sum, zip(*own, strict=True))
        line = f"{arm or 'no trick':<16} wins {_percent(intervals.wilson(wins, len(own)))}%"
        if arm:
            line += f", difference {_percent(intervals.paired_shares(gained), '+')}"
        means = (f"{count / len(own):.1f}" for count in (offers, deals, broken))
        print("{}; a game: {} offers, {} deals, {} promises broken".format(line, *means))


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("mode", choices=modes.SEATS)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--bot", choices=("casual", "schemer", "search"), default="schemer")
    parser.add_argument("--trick", nargs="+", choices=TRICKS, default=list(TRICKS))
    parser.add_argument("--option", nargs="+", default=[], metavar="KEY=VALUE")
    parser.add_argument("--jobs", type=int, default=1)
    given = parser.parse_args()
    setup = modes.set_up(given.mode, dict(each.split("=", 1) for each in given.option))
    _compare(setup, given.bot, given.trick, range(given.seed, given.seed + given.games), given.jobs)


if __name__ == "__main__":
    main()
