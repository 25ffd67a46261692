"""An opponent for a first game: its moves make sense, but it overlooks much."""

from game.bots.bot import Plan, PlanningBot, asked_seat
from game.bots.search import weighing
from game.bots.search.guide import Guide
from game.bots.temperament import Temperament
from game.rules.core.decisions import Decision
from game.rules.core.engine import S

_LAPSES_IN_TEN = 5


class CasualBot(PlanningBot[S]):
    def __init__(self, guide: Guide[S], seed: int, temperament: Temperament) -> None:
        super().__init__(seed)
        self._guide, self._instinct = guide, guide.schemer(seed, temperament)
        self.decisions_per_turn = self._instinct.decisions_per_turn

    def _make_plan(self, view: S, decision: Decision, /) -> Plan:
        """In a lapse it lets a rival's move go by, or makes any sensible move of its own."""
        if decision.kind not in self._guide.searched or self._whim.below(10) >= _LAPSES_IN_TEN:
            return self._instinct.plan(view, decision)
        if asked_seat(decision) != view.turn.seat:
            return ()
        others = weighing.alternatives(self._guide, view, decision)
        return self._whim.pick(others) if others else self._instinct.plan(view, decision)
