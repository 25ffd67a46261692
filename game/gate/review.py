"""A finished solo game in hindsight: the chance of winning turn by turn, and what cost most."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from game.bots.bot import Plan
from game.bots.roster import GUIDES
from game.bots.search import advice, estimate
from game.bots.search.advice import Advice
from game.gate.thinker import Thinker, Thought
from game.rules.core.decisions import Decision
from game.session.session import SEAT, Session

# A smaller loss is within the estimate's own error.
_WORTH_MENTIONING = 0.02
# The horizons that come before any move of a turn, and so tell of the turn before.
_EARLY_IN_A_TURN = ("start",)


class Move(NamedTuple):
    view: Any
    decision: Decision
    plan: Plan


class Slip(NamedTuple):
    turn: int
    made: Plan
    better: Advice

    @property
    def cost(self) -> float:
        return (self.better.chance or 0) - (self.better.other_chance or 0)


class Review:
    """The chances are there at once. The slips come in as the thinker finds them."""

    def __init__(self, session: Session[Any], thinker: Thinker) -> None:
        self._guide = guide = GUIDES[session.mode.name]
        # As each turn ended; turn 0 is the deal.
        self.chances: dict[int, float] = {}
        self._pending: list[tuple[Move, Thought[Advice | None]]] = [
            (move, thinker.think(advice.second_guess, guide, *move))
            for move in self._moves(session)
        ]
        self.moves, self._slips = len(self._pending), list[Slip]()
        end = session.view()
        self.chances[end.turn.number] = estimate.of_outcome(end, SEAT).chance

    def _note_chance(self, state: Any, horizon: str) -> None:
        found = estimate.at_horizon(self._guide, state, SEAT, horizon)
        turn = state.turn.number - 1 if horizon in _EARLY_IN_A_TURN else state.turn.number
        self.chances[turn] = found.chance

    def _moves(self, session: Session[Any]) -> Iterator[Move]:
        """A move runs from a decision that is worth a search to the next action, or a reveal."""
        move: Move | None = None
        for past in session.replay(self._guide.watched_rules(self._note_chance)):
            if move and past.decision.kind == "turn":
                yield move
                move = None
            if move:
                move = move._replace(plan=(*move.plan, past.choice))
            elif past.decision.kind in self._guide.searched and len(past.decision.choices) > 1:
                move = Move(past.state.view(SEAT), past.decision, (past.choice,))
            if move and any(event.get("reveals") for event in past.events):
                yield move
                move = None
        if move:
            yield move

    @property
    def moves_left(self) -> int:
        return len(self._pending)

    def collect(self) -> None:
        while self._pending and self._pending[0][1].ready:
            move, thought = self._pending.pop(0)
            if better := thought.result():
                self._slips.append(Slip(move.view.turn.number, move.plan, better))

    def costliest(self, count: int) -> list[Slip]:
        """At most one a turn, in the order of play."""
        worst = {slip.turn: slip for slip in sorted(self._slips, key=lambda slip: slip.cost)}
        ranked = sorted(worst.values(), key=lambda slip: -slip.cost)[:count]
        return sorted((each for each in ranked if each.cost >= _WORTH_MENTIONING), key=_turn_of)

    def close(self) -> None:
        for _, thought in self._pending:
            thought.drop()


def _turn_of(slip: Slip) -> int:
    return slip.turn
