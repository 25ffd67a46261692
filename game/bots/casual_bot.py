"""An opponent for a first game: it schemes and talks, but overlooks much."""

from game.bots.bot import Plan, PlanningBot, asked_seat
from game.bots.search import weighing
from game.bots.search.guide import Guide
from game.bots.temperament import Temperament
from game.diplomacy.ledger import Ledger
from game.diplomacy.remarks import Remark
from game.rules.core.decisions import Choice, Decision
from game.rules.core.engine import S

_LAPSES_IN_TEN = 5


class CasualBot(PlanningBot[S]):
    def __init__(self, guide: Guide[S], seed: int, temperament: Temperament) -> None:
        super().__init__(seed)
        self._guide, self._instinct = guide, guide.schemer(seed, temperament)
        self.decisions_per_turn = self._instinct.decisions_per_turn

    def hear(self, ledger: Ledger) -> None:
        super().hear(ledger)
        self._instinct.hear(ledger)

    def explain(self, view: S, decision: Decision, choice: Choice, /) -> Remark | None:
        return self._instinct.explain(view, decision, choice)

    def _make_plan(self, view: S, decision: Decision, /) -> Plan:
        """In a lapse it lets a rival's move go by, or makes any sensible move of its own."""
        if not self._lapses(decision):
            return self._scheme(view, decision)
        if asked_seat(decision) != view.turn.seat:
            return ()
        others = weighing.alternatives(self._guide, view, decision)
        return self._whim.pick(others) if others else self._scheme(view, decision)

    def _lapses(self, decision: Decision) -> bool:
        """Never while it owes a promise, or it would betray by accident and out of character."""
        if decision.kind not in self._guide.searched or self.ledger.made_by(asked_seat(decision)):
            return False
        return self._whim.below(10) < _LAPSES_IN_TEN

    def _scheme(self, view: S, decision: Decision) -> Plan:
        self._instinct.remark = None
        plan = self._instinct.plan(view, decision)
        self.remark = self._instinct.remark
        return plan
