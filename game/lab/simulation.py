"""Plays many seeded games and sums them up."""

import hashlib
import json
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from game.bots.roster import BOTS
from game.content.modes import Setup
from game.rules.core.chance import MAX_SEED

_GAMES_PER_TASK = 50


class Result(NamedTuple):
    won: bool
    turns: int
    decisions: int
    digest: bytes


@dataclass(frozen=True)
class Report:
    games: int
    wins: list[int]
    unfinished: int
    mean_turns: float
    decisions: int
    seconds: float
    digest: str


def play_game(setup: Setup, bot_name: str, seed: int) -> Result:
    game = setup.game(seed % (MAX_SEED + 1))
    # Seeded apart from the game, or the bot's whims would track the shuffle.
    bot = BOTS[setup.mode][bot_name](~seed)
    events = game.advance()
    decisions = 0
    while decision := game.decision:
        events += game.apply(bot.choose(game.state.view(decision.seats[0]), decision))
        decisions += 1
    outcome = game.state.outcome
    digest = hashlib.sha256(json.dumps(events).encode()).digest()
    return Result(bool(outcome and outcome.winners), game.state.turn.number, decisions, digest)


def _results(play: "partial[Result]", seeds: range, jobs: int) -> Iterator[Result]:
    if jobs == 1:
        yield from map(play, seeds)
        return
    with ProcessPoolExecutor(jobs) as pool:
        yield from pool.map(play, seeds, chunksize=_GAMES_PER_TASK)


def simulate(setup: Setup, bot_name: str, seeds: range, jobs: int = 1) -> Report:
    started = time.perf_counter()
    digest = hashlib.sha256()
    wins = turns = decisions = 0
    for result in _results(partial(play_game, setup, bot_name), seeds, jobs):
        wins += result.won
        turns += result.turns
        decisions += result.decisions
        digest.update(result.digest)
    return Report(
        games=len(seeds),
        wins=[wins],
        # A solo game ends by rule (S4.3, L2.7), not by a round limit.
        unfinished=0,
        mean_turns=turns / len(seeds),
        decisions=decisions,
        seconds=round(time.perf_counter() - started, 3),
        digest=digest.hexdigest(),
    )
