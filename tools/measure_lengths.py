"""Writes how long the short, the usual and the long game last, for some numbers of seats.

    python -m tools.measure_lengths MODE --games 20 --seats 2 4 6 --jobs 2

Every seat is `schemer`. Rounds are counted. Minutes are an estimate from what happened in the same
games, at the prices below, which are assumed: nobody has been timed. Each figure is a median.
"""

import argparse
from collections import Counter
from functools import partial
from statistics import median, median_high
from typing import NamedTuple

import yaml

from game.content import measured, modes
from game.content.modes import Setup
from game.lab import workers
from game.lab.bot_game import BotGame

FIRST_SEED = 3_500_000
# What the table takes to show, whoever plays.
SECONDS_TO_SHOW = {"turn": 5, "attack": 10, "choice": 1}
# What a person adds: to read the table as a turn begins, to haggle over an attack, and to choose.
SECONDS_TO_THINK = {"turn": 30, "attack": 15, "choice": 4}


class Played(NamedTuple):
    rounds: int
    # By the keys of the prices.
    counts: dict[str, int]

    def minutes(self, *prices: dict[str, int]) -> float:
        return sum(each[key] * count for each in prices for key, count in self.counts.items()) / 60


def play(setup: Setup, seed: int) -> Played:
    """A choice counts if there was another, and if it is not a pass, which the table settles."""
    game = BotGame.dealt(setup, ["schemer"] * setup.players, seed)
    choices = sum(len(asked.choices) > 1 and made.verb != "pass" for asked, made in game.moves())
    events = Counter(each["event"] for each in game.events)
    counts = {"turn": events["turn_started"], "attack": events["attack_resolved"]}
    return Played(game.state.turn.round, counts | {"choice": choices})


def measure(setup: Setup, games: int, jobs: int) -> measured.Duration:
    seeds = range(FIRST_SEED, FIRST_SEED + games)
    with workers.results(partial(play, setup), seeds, jobs) as results:
        played = list(results)
    return measured.Duration(
        rounds=median_high(each.rounds for each in played),
        minutes_watched=round(median(each.minutes(SECONDS_TO_SHOW) for each in played)),
        minutes_played=round(
            median(each.minutes(SECONDS_TO_SHOW, SECONDS_TO_THINK) for each in played)
        ),
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("mode", choices=measured.PRESETS)
    parser.add_argument("--games", type=int, default=20, help="for each length and number of seats")
    parser.add_argument("--seats", type=int, nargs="+", default=[2, 4, 6])
    parser.add_argument("--jobs", type=int, default=1)
    arguments = parser.parse_args()
    mode, games = arguments.mode, arguments.games
    lengths: dict[str, dict[int, object]] = {}
    for preset in measured.PRESETS[mode].values():
        lengths[preset] = {}
        for seats in arguments.seats:
            setup = modes.set_up(mode, {"preset": preset}, seats)
            lengths[preset][seats] = measure(setup, games, arguments.jobs).model_dump()
            print(preset, seats, lengths[preset][seats], flush=True)
    text = yaml.safe_dump({"lengths": lengths}, sort_keys=False, default_flow_style=None)
    counts = " ".join(map(str, arguments.seats))
    command = f"# python -m tools.measure_lengths {mode} --games {games} --seats {counts}\n"
    measured.lengths_file(mode).write_text(command + text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
