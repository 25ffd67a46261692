"""Quick players for the seats of an imagined game."""

from game.bots.bot import Plan
from game.bots.inwo.rivals import contest, moves, turn_plan
from game.bots.inwo.rivals.appraisal import Appraiser
from game.bots.inwo.rivals.fitted_appraisal import FittedAppraiser
from game.bots.inwo.rivals.greedy_bot import GreedyBot, attack_options_at
from game.bots.inwo.rivals.turn_plan import TurnPlan
from game.rules.core.decisions import Decision
from game.rules.inwo import tokens
from game.rules.inwo.state import State

# From this many Groups short, one play might win.
_NEARLY_THERE = 1


class PlanOnceBot(GreedyBot):
    """Plans its attacks once and keeps to them. It makes no other play, unless that might win."""

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self._turn_plan: TurnPlan | None = None

    def _judge(self, view: State, decision: Decision) -> FittedAppraiser:
        return FittedAppraiser(view, decision.seats[0])

    def _own_go(self, judge: Appraiser, decision: Decision) -> Plan:
        assert isinstance(judge, FittedAppraiser)
        view, planned = judge.view, self._turn_plan
        if planned is None or not _has_means(view, judge.seat, planned):
            attack_options = attack_options_at(judge, decision)
            planned = turn_plan.best(judge, attack_options, attack_options.means(view))
        self._turn_plan = planned._replace(attacks=planned.attacks[1:])
        if planned.attacks:
            return planned.attacks[0].plan
        if not 0 < judge.short[judge.seat] <= _NEARLY_THERE:
            return ()
        return moves.best((*moves.upkeep(judge, decision), *moves.plays(judge, decision))).plan

    def _in_attack(self, judge: Appraiser, decision: Decision) -> Plan:
        if self._turn_plan is None:
            return super()._in_attack(judge, decision)
        return contest.in_attack(judge.with_premiums(self._turn_plan.premiums), decision)


def _has_means(view: State, seat: int, planned: TurnPlan) -> bool:
    cards = (card for each in planned.attacks for card in each.spent)
    return all(card in view.players[seat].plots or tokens.free(view, card) for card in cards)


class AnswerOnlyBot(GreedyBot):
    """Answers what others do, and does nothing in its own turn, so that looking ahead soon ends."""

    def _own_go(self, _judge: Appraiser, _decision: Decision) -> Plan:
        return ()
