"""Plays `random` games of INWO, each under its own mix of sets and options, and checks them.

    python -m tools.mixed_games GAMES [--first SEED]

Every fifth is solitaire. tests/support/checked_games.py has the checks. It prints the traceback of
each game that fails one, and then exits with 1.
"""

import argparse
import gc
import sys
import traceback
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial

from game.content.modes import Setup
from game.lab.option_mixes import mixed_setup, mixed_solitaire
from tests.support.checked_games import Checked, check_game

_SOLITAIRE_EVERY = 5
_LEAST_ROUNDS = 2
_OBJECTS_BETWEEN_COLLECTIONS = 100_000


def setup_of(seed: int, turns: int) -> Setup:
    if seed % _SOLITAIRE_EVERY == 0:
        return mixed_solitaire(seed)
    setup = mixed_setup(seed)
    rounds = max(turns // setup.players, _LEAST_ROUNDS)
    return replace(setup, options=replace(setup.options, round_limit=rounds))


def play(turns: int, stops: int, seed: int) -> tuple[str, Checked | None]:
    """What kind of game it was, and what was checked unless it failed."""
    setup = setup_of(seed, turns)
    mix = f"{setup.mode} with {' and '.join(setup.options.sets) or 'no set'}"
    try:
        return mix, check_game(setup, seed, stops)
    except Exception:
        print(f"seed {seed}, {mix}:\n{traceback.format_exc()}", flush=True)
        return mix, None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=int)
    parser.add_argument("--first", type=int, default=0, help="the seed of the first game")
    parser.add_argument("--turns", type=int, default=9, help="in a game among rivals, roughly")
    parser.add_argument("--stops", type=int, default=2, help="in each game, to compare sights")
    parser.add_argument("--jobs", type=int)
    given = parser.parse_args()
    seeds = range(given.first, given.first + given.games)
    with ProcessPoolExecutor(
        given.jobs, initializer=gc.set_threshold, initargs=(_OBJECTS_BETWEEN_COLLECTIONS,)
    ) as pool:
        results = list(pool.map(partial(play, given.turns, given.stops), seeds, chunksize=10))
    for mix, count in sorted(Counter(mix for mix, _ in results).items()):
        print(f"{count:,} of {mix}")
    passed = [checked for _, checked in results if checked]
    decisions = [each.decisions for each in passed]
    kinds = [kind for each in passed for kind in each.stops]
    print(f"{sum(decisions):,} decisions; the longest game took {max(decisions, default=0):,}")
    print(f"sights were compared at {len(kinds):,} decisions of {len(set(kinds))} kinds")
    print(f"{len(passed):,} of {len(results):,} games passed")
    sys.exit(0 if len(passed) == len(results) else 1)


if __name__ == "__main__":
    main()
