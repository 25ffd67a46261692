"""Positions from bots' games, each with how its game ended, to fit the estimate of winning to."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from game.bots.roster import GUIDES
from game.bots.search.guide import Features
from game.content.modes import Setup
from game.lab.bot_game import BotGame
from game.rules.core.engine import Game


class SampledPosition(NamedTuple):
    horizon: str
    # For each seat that is still in the game.
    features: dict[int, Features]
    winners: tuple[int, ...] = ()
    # Of its game.
    seed: int = 0


def of_game(setup: Setup, bot_names: Sequence[str], seed: int) -> list[SampledPosition]:
    guide, found = GUIDES[setup.mode], list[SampledPosition]()

    def note(state: Any, horizon: str) -> None:
        seats = guide.contenders(state)
        found.append(
            SampledPosition(horizon, {seat: guide.features(state, seat) for seat in seats})
        )

    game = Game(guide.watched_rules(note), setup.game(seed).state)
    BotGame(setup.mode, game, bot_names, seed).play_out()
    return [each._replace(winners=game.state.outcome.winners, seed=seed) for each in found]
