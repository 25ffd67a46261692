"""Plays out the greedy move and its rivals, and takes the one that ends best."""

from game.bots.bot import Plan, PlanningBot
from game.bots.search import weighing
from game.bots.search.guide import Guide
from game.bots.temperament import EVEN, Temperament
from game.rules.core.decisions import Decision
from game.rules.core.engine import S


class SearchBot(PlanningBot[S]):
    def __init__(self, guide: Guide[S], seed: int, temperament: Temperament = EVEN) -> None:
        super().__init__(seed)
        self.temperament = temperament
        self._guide, self._instinct = guide, guide.instinct(seed)
        self.decisions_per_turn = self._instinct.decisions_per_turn

    def _make_plan(self, view: S, decision: Decision, /) -> Plan:
        guide, usual = self._guide, self._instinct.plan(view, decision)
        others = weighing.alternatives(guide, view, decision, usual)
        verdicts = others and weighing.weigh(guide, view, decision, [usual], others, self._whim)
        return weighing.best(verdicts, guide.margin).plan if verdicts else usual
