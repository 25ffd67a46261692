"""Times the bots' choices in whole games, in processor time. The target is under a second.

    python -m tools.time_choices classic --games 10 --bot search
    python -m tools.time_choices inwo --games 5 --bot search --option preset=evening

Several bots, as in `--bot search greedy greedy greedy`, move one seat on with each seed.
A time includes making the view and carrying out the choice before, so it errs on the slow side.
"""

import argparse
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from statistics import median
from typing import NamedTuple

from game.bots.bot import asked_seat
from game.content import modes
from game.lab.bot_game import BotGame


class Timing(NamedTuple):
    seconds: float
    bot: str
    kind: str
    seed: int


def timings(game: BotGame, seated: Sequence[str], seed: int) -> Iterator[Timing]:
    started = time.process_time()
    for decision, _ in game.moves():
        seconds = time.process_time() - started
        yield Timing(seconds, seated[asked_seat(decision)], decision.kind, seed)
        started = time.process_time()


def summary(own: Sequence[Timing]) -> str:
    slowest, usual = max(own), median(each.seconds for each in own)
    return (
        f"{slowest.bot}: {len(own)} choices, median {1000 * usual:.1f} ms, "
        f"slowest {slowest.seconds:.2f} s ({slowest.kind}, seed {slowest.seed})"
    )


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("mode", choices=modes.SEATS)
    parser.add_argument("--games", type=int, default=10)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--bot", nargs="+", default=["search"])
    parser.add_argument("--option", nargs="+", default=[], metavar="KEY=VALUE")
    given = parser.parse_args()
    setup = modes.set_up(given.mode, dict(each.split("=", 1) for each in given.option))
    by_bot = defaultdict[str, list[Timing]](list)
    for seed in range(given.seed, given.seed + given.games):
        seated = [given.bot[(seat + seed) % len(given.bot)] for seat in range(setup.players)]
        for timing in timings(BotGame.dealt(setup, seated, seed), seated, seed):
            by_bot[timing.bot].append(timing)
    for own in by_bot.values():
        print(summary(own))


if __name__ == "__main__":
    main()
