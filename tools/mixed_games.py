"""Plays INWO under a different mix of options and seats for each seed, and counts the endings.

An error stops it with a traceback that names the seed. An endless loop would hang it.
"""

import argparse
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from game.lab.option_mixes import mixed_setup
from game.lab.simulation import GameResult, play_game


def play(bot: str, rounds: int, seed: int) -> GameResult:
    try:
        return play_game(mixed_setup(seed, round_limit=rounds), [bot], seed)
    except Exception as error:
        error.add_note(f"in the game of seed {seed}")
        raise


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=int)
    parser.add_argument("--bot", default="random")
    parser.add_argument("--rounds", type=int, default=6)
    parser.add_argument("--jobs", type=int)
    arguments = parser.parse_args()
    with ProcessPoolExecutor(arguments.jobs) as pool:
        game = partial(play, arguments.bot, arguments.rounds)
        results = list(pool.map(game, range(arguments.games), chunksize=10))
    endings = Counter("at the round limit" if each.unfinished else "in a win" for each in results)
    print(", ".join(f"{count:,} ended {how}" for how, count in endings.items()))
    decisions = [each.decisions for each in results]
    print(f"{sum(decisions):,} decisions; the longest game took {max(decisions):,}")


if __name__ == "__main__":
    main()
