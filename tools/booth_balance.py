"""Plays the booth's prepared games: who wins each showdown and how long it is, and how the lone
visitor's openings score in `greedy`'s hands. A stand-in for a visitor picks any offer at random,
or always the lit one.
"""

import argparse
import random
from collections import Counter
from itertools import product
from pathlib import Path
from statistics import mean
from typing import Any, NamedTuple

from game.bots.roster import seated_bot
from game.gate import booth
from game.gate.gate import Gate
from game.gate.showdown import positions
from game.gate.showdown.director import Director
from game.session.session import SEAT, Session
from game.storage.scores import Score


class Played(NamedTuple):
    session: Session[Any]
    # How many questions were put to visitors.
    decisions: int


def play_showdown(path: Path, seed: int, visitors: int, *, lit: bool = False) -> Played:
    position, whim, decisions = positions.set_out(path, seed, visitors), random.Random(seed), 0
    director = Director(position)
    gate = Gate(position.session, director)
    while position.session.decision:
        if move := gate.bot_move():
            gate.make(move)
        elif question := director.question:
            director.pick(question.advised if lit else whim.choice(question.options))
            decisions += 1
    return Played(position.session, decisions)


def play_opening(path: Path, seed: int) -> Score:
    session = Session.of_scenario(booth.guided_game(path, seed).scenario)
    bot = seated_bot("servants", "greedy", seed, SEAT)
    while session.decision:
        session.choose(bot.choose(session.view(), session.decision))
    return booth.score_of(session.view(), "servants")


def report_showdown(path: Path, seeds: range, visitors: int, *, lit: bool) -> None:
    games = [play_showdown(path, seed, visitors, lit=lit) for seed in seeds]
    wins = Counter(seat for game in games for seat in game.session.state.outcome.winners)
    shares = (f"{role} {wins[seat] / len(games):.0%}" for seat, role in enumerate(positions.ROLES))
    asked = [game.decisions for game in games]
    deals = mean(game.session.ledger.deals for game in games)
    print(
        f"{path.stem}, {visitors} {'lit' if lit else 'random'}: {', '.join(shares)};",
        f"{mean(asked):.0f} decisions, at most {max(asked)}; {deals:.1f} deals",
    )


def report_opening(path: Path, seeds: range) -> None:
    scores = [play_opening(path, seed) for seed in seeds]
    won, points = mean(each.won for each in scores), mean(each.points for each in scores)
    print(f"{path.stem}: {won:.0%} won, {points:.0f} points")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", type=int, default=3_000_000)
    parser.add_argument("--only", choices=("showdowns", "openings"))
    given = parser.parse_args()
    seeds = range(given.seed, given.seed + given.games)
    for path in positions.paths() if given.only != "openings" else ():
        for visitors, lit in product((3, 2), (False, True)):
            report_showdown(path, seeds, visitors, lit=lit)
    for path in booth.openings() if given.only != "showdowns" else ():
        report_opening(path, seeds)


if __name__ == "__main__":
    main()
