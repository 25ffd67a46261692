"""Watches the leader, keeps something back to stop it, and deals and talks."""

from game.bots.bot import Plan
from game.bots.inwo.rivals import holdings, last_stand
from game.bots.inwo.rivals.planner_bot import PlannerBot
from game.bots.inwo.rivals.rivalry import Rivalry
from game.bots.temperament import Temperament
from game.rules.core.decisions import Decision
from game.rules.inwo.state import State


class SchemerBot(PlannerBot):
    def __init__(self, seed: int, temperament: Temperament, foresight: int) -> None:
        super().__init__(seed, foresight)
        self._temperament = temperament

    def _judge(self, view: State, decision: Decision) -> Rivalry:
        judge = Rivalry(view, decision.seats[0], {})
        return judge.with_premiums(last_stand.reserves(judge))

    def _make_plan(self, view: State, decision: Decision, /) -> Plan:
        decision = last_stand.without_early_stoppers(view, decision)
        if decision.kind == "hand_limit" and (offers := decision.offers("discard")):
            judge = self._judge(view, decision)
            return (min(offers, key=lambda offer: holdings.worth(judge, offer.card)),)
        if decision.moment == "claim" and decision.kind == "response":
            return last_stand.at_a_claim(self._judge(view, decision), decision)
        return super()._make_plan(view, decision)
