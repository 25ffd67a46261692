"""Plays many seeded games and sums them up."""

import hashlib
import json
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from game.bots.roster import seated_bot
from game.content.modes import Setup
from game.rules.core.chance import MAX_SEED

_GAMES_PER_TASK = 50


class Result(NamedTuple):
    # The places in the list of bots that won.
    winners: frozenset[int]
    unfinished: bool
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


def play_game(setup: Setup, bot_names: Sequence[str], seed: int) -> Result:
    """The list of bots is repeated round the table, and moves on a seat with each seed."""
    game = setup.game(seed % (MAX_SEED + 1))
    entries = [(seat + seed) % len(bot_names) for seat in range(setup.players)]
    bots = [
        seated_bot(setup.mode, bot_names[entry], seed, seat) for seat, entry in enumerate(entries)
    ]
    events = game.advance()
    decisions = 0
    while decision := game.decision:
        seat = decision.seats[0]
        events += game.apply(bots[seat].choose(game.state.view(seat), decision.for_seat(seat)))
        decisions += 1
    outcome = game.state.outcome
    unfinished = outcome.reason == "limit"
    winners = frozenset(entries[seat] for seat in outcome.winners if not unfinished)
    digest = hashlib.sha256(json.dumps(events).encode()).digest()
    return Result(winners, unfinished, game.state.turn.number, decisions, digest)


def _results(play: "partial[Result]", seeds: range, jobs: int) -> Iterator[Result]:
    if jobs == 1:
        yield from map(play, seeds)
        return
    with ProcessPoolExecutor(jobs) as pool:
        yield from pool.map(play, seeds, chunksize=_GAMES_PER_TASK)


def simulate(setup: Setup, bot_names: Sequence[str], seeds: range, jobs: int = 1) -> Report:
    started = time.perf_counter()
    digest = hashlib.sha256()
    wins, unfinished, turns, decisions = [0] * len(bot_names), 0, 0, 0
    for result in _results(partial(play_game, setup, bot_names), seeds, jobs):
        for entry in result.winners:
            wins[entry] += 1
        unfinished += result.unfinished
        turns += result.turns
        decisions += result.decisions
        digest.update(result.digest)
    return Report(
        games=len(seeds),
        wins=wins,
        unfinished=unfinished,
        mean_turns=turns / len(seeds),
        decisions=decisions,
        seconds=round(time.perf_counter() - started, 3),
        digest=digest.hexdigest(),
    )
