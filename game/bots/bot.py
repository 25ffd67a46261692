"""What every bot is."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic

from game.rules.core.chance import Stream
from game.rules.core.decisions import Choice, Decision
from game.rules.core.engine import S

Plan = tuple[Choice, ...]


def asked_seat(decision: Decision) -> int:
    """Whose a decision is, once it has been narrowed to one seat's choices."""
    seat = decision.choices[0].seat
    return decision.seats[0] if seat is None else seat


class Bot(ABC, Generic[S]):
    decisions_per_turn = 60
    # One that reads no card can be given the state itself, which saves making a view.
    blind = False

    def __init__(self, seed: int) -> None:
        self._whim = Stream(seed)
        self._turn = 0
        self._decided = 0

    def choose(self, view: S, decision: Decision) -> Choice:
        """Free moves could go on for ever, so past a limit a bot just brings its turn to an end."""
        if view.turn.number != self._turn:
            self._turn, self._decided = view.turn.number, 0
        self._decided += 1
        if self._decided > self.decisions_per_turn:
            return decision.choices[0]
        return self._prefer(view, decision)

    def ponders(self, _decision: Decision, /) -> bool:
        """Whether this choice may take longer than a frame of the window."""
        return False

    @abstractmethod
    def _prefer(self, view: S, decision: Decision, /) -> Choice: ...


class PlanningBot(Bot[S]):
    """Thinks of several choices at once, and keeps to them for as long as they are on offer."""

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self._plan: list[Choice] = []

    def plan(self, view: S, decision: Decision) -> Plan:
        """What it would do, thinking afresh."""
        return tuple(self._make_plan(view, decision) or decision.choices[:1])

    def intend(self, plan: Plan) -> None:
        self._plan = list(plan)

    def _has_plan_for(self, decision: Decision) -> bool:
        return bool(self._plan) and decision.allows(self._plan[0])

    def _prefer(self, view: S, decision: Decision, /) -> Choice:
        if not self._has_plan_for(decision):
            self.intend(self.plan(view, decision))
        return self._plan.pop(0)

    @abstractmethod
    def _make_plan(self, view: S, decision: Decision, /) -> Sequence[Choice]:
        """With no plan, the bot takes the first choice."""
