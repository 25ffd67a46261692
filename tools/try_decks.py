"""Checks each INWO deck in a folder, and plays bot games with it against ready-made decks.

It prints a line for each deck, with its mistakes or the traceback of a game that broke, and exits
with 1 if there were any. An endless loop would hang it.
"""

import argparse
import sys
import traceback
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from game.content import packs
from game.content.inwo import decks
from game.errors import BadInputError
from game.lab import deck_trial
from game.rules.inwo.cards import Pack
from game.storage import deck_files


def try_deck(games: int, path: Path) -> tuple[bool, str]:
    """Whether all went well, and what there is to tell."""
    pack = packs.of_game(Pack, "inwo")
    try:
        deck = decks.read(path, pack)
    except BadInputError as error:
        return False, "\n".join(error.problems)
    bench, wins = deck_trial.bench_for(deck, pack), 0
    assert bench is not None, "the shipped pack has ready-made decks"
    for seed in range(games):
        try:
            wins += deck_trial.play(bench, deck, seed).won_in is not None
        except Exception:
            return False, f"{path}: the game of seed {seed} broke\n{traceback.format_exc()}"
    return True, f"{path}: OK" + (f", won {wins} of {games}" if games else "")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--games", type=int, default=3, help="for each deck; 0 only checks")
    parser.add_argument("--jobs", type=int)
    arguments = parser.parse_args()
    paths, passed = deck_files.paths_in(arguments.folder), 0
    if not paths:
        parser.error(f"{arguments.folder} holds no deck file")
    with ProcessPoolExecutor(arguments.jobs) as pool:
        for is_sound, report in pool.map(partial(try_deck, arguments.games), paths):
            print(report, flush=True)
            passed += is_sound
    print(f"{passed} of {len(paths)} decks passed")
    sys.exit(0 if passed == len(paths) else 1)


if __name__ == "__main__":
    main()
