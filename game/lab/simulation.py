"""Plays many seeded games and sums them up."""

import hashlib
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from game.content.modes import SEATS, Setup
from game.lab import rivalry, workers
from game.lab.bot_game import BotGame
from game.lab.rivalry import Rivalry, RivalryReport


class GameResult(NamedTuple):
    # The places in the list of bots that won.
    winners: frozenset[int]
    unfinished: bool
    turns: int
    decisions: int
    digest: bytes
    rivalry: Rivalry | None


@dataclass(frozen=True)
class Report:
    games: int
    wins: list[int]
    unfinished: int
    mean_turns: float
    decisions: int
    seconds: float
    digest: str
    # Means for a game; among rivals these two and more are in `rivalry`, with intervals.
    rival_attacks: float
    deals: float
    rivalry: RivalryReport | None


def play_game(setup: Setup, bot_names: Sequence[str], seed: int) -> GameResult:
    """The list of bots is repeated round the table, and moves on a seat with each seed."""
    entries = [(seat + seed) % len(bot_names) for seat in range(setup.players)]
    game = BotGame.dealt(setup, [bot_names[entry] for entry in entries], seed)
    decisions = game.play_out()
    winners = frozenset(entries[seat] for seat in game.winners)
    conduct = rivalry.of_game(game) if setup.mode in SEATS else None
    turns = game.state.turn.number
    return GameResult(winners, game.unfinished, turns, decisions, game.digest, conduct)


def simulate(
    setup: Setup,
    bot_names: Sequence[str],
    seeds: range,
    jobs: int = 1,
    after_each: Callable[[], object] = lambda: None,
) -> Report:
    digest, totals = hashlib.sha256(), rivalry.Totals()
    wins, unfinished, turns, decisions = [0] * len(bot_names), 0, 0, 0
    with workers.results(partial(play_game, setup, bot_names), seeds, jobs) as results:
        started = time.perf_counter()
        for result in results:
            for entry in result.winners:
                wins[entry] += 1
            if result.unfinished:
                unfinished += 1
            turns += result.turns
            decisions += result.decisions
            digest.update(result.digest)
            if result.rivalry:
                totals.add(result.rivalry)
            after_each()
        seconds = time.perf_counter() - started
    conduct = totals.report(wins)
    return Report(
        games=len(seeds),
        wins=wins,
        unfinished=unfinished,
        mean_turns=turns / len(seeds),
        decisions=decisions,
        seconds=round(seconds, 3),
        digest=digest.hexdigest(),
        rival_attacks=conduct.rival_attacks.value if conduct else 0,
        deals=conduct.deals.value if conduct else 0,
        rivalry=conduct,
    )
