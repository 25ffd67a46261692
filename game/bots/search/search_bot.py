"""Plays out the instinctive move and its rivals, and takes the one that ends best."""

from game.bots.bot import Plan, PlanningBot
from game.bots.search import weighing
from game.bots.search.guide import Guide
from game.bots.temperament import EVEN, Temperament
from game.diplomacy.ledger import Ledger
from game.diplomacy.remarks import Remark
from game.rules.core.decisions import Choice, Decision
from game.rules.core.engine import S


class SearchBot(PlanningBot[S]):
    def __init__(self, guide: Guide[S], seed: int, temperament: Temperament = EVEN) -> None:
        super().__init__(seed)
        self._guide, self._instinct = guide, guide.persona(seed, temperament)
        self.decisions_per_turn = self._instinct.decisions_per_turn

    def hear(self, ledger: Ledger) -> None:
        super().hear(ledger)
        self._instinct.hear(ledger)

    def explain(self, view: S, decision: Decision, choice: Choice, /) -> Remark | None:
        return self._instinct.explain(view, decision, choice)

    def _make_plan(self, view: S, decision: Decision, /) -> Plan:
        guide, usual = self._guide, self._instinct.plan(view, decision)
        others = [plan for plan in self._instinct.ideas(view, decision) if plan != usual]
        others += weighing.alternatives(guide, view, decision, usual)
        others = [p for p in others if self._instinct.would_consider(view, decision, usual, p)]
        verdicts = others and weighing.weigh(guide, view, decision, [usual], others, self._whim)
        return weighing.best(verdicts, guide.margin).plan if verdicts else usual
