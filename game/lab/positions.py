"""Positions from bots' games, each with how its game ended, to fit the estimate of winning to."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from game.bots.roster import GUIDES, seated_bot
from game.bots.search.guide import Features
from game.content.modes import Setup
from game.rules.core.engine import Game, Procedure, Question, Step


class Position(NamedTuple):
    horizon: str
    # For each seat that is still in the game.
    features: dict[int, Features]
    winners: tuple[int, ...] = ()


def of_game(setup: Setup, bot_names: Sequence[str], seed: int) -> list[Position]:
    guide, found = GUIDES[setup.mode], list[Position]()

    def noting(procedure: Procedure[Any] | Question[Any]) -> Procedure[Any]:
        assert not isinstance(procedure, Question)

        def note_and_run(state: Any, step: Step) -> None:
            seats = guide.contenders(state)
            found.append(Position(step.name, {s: guide.features(state, s) for s in seats}))
            procedure(state, step)

        return note_and_run

    rules = {**guide.rulebook, **{name: noting(guide.rulebook[name]) for name in guide.horizons}}
    game = Game(rules, setup.game(seed).state)
    bots = [seated_bot(setup.mode, name, seed, seat) for seat, name in enumerate(bot_names)]
    game.advance()
    while decision := game.decision:
        seat = decision.seats[0]
        game.apply(bots[seat].choose(game.state.view(seat), decision.for_seat(seat)))
    return [each._replace(winners=game.state.outcome.winners) for each in found]
