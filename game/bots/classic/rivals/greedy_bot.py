"""Takes whatever looks best right now, by the appraisal of one step."""

from collections.abc import Callable

from game.bots.bot import Plan, PlanningBot, asked_seat
from game.bots.classic.rivals import (
    attacking,
    bidding,
    card_play,
    dealing,
    housekeeping,
    realigning,
)
from game.bots.classic.rivals.appraisal import Appraiser
from game.rules.classic.rivals import ending
from game.rules.classic.state import State
from game.rules.classic.turn import END_TURN, PASS
from game.rules.core.decisions import Decision
from game.rules.core.verbs import DecisionKind

TACTICS: dict[DecisionKind, Callable[[Appraiser, Decision], Plan]] = {
    "income": card_play.double_income,
    "rival_turn": card_play.before_turn,
    "rolled": card_play.change_roll,
    "answer": card_play.veto,
    "second_discard": card_play.part_with,
    "part_with": card_play.part_with,
    "target": attacking.aim,
    "whisperer": attacking.lead_whisper,
    "attack": attacking.declare,
    "spending": bidding.spend,
    "realign": realigning.choose,
    "haggle": dealing.finish_draft,
    "reply": dealing.reply,
    "place": housekeeping.place,
    "shift": housekeeping.place,
    "share": housekeeping.gather_money,
    "tax_bill": housekeeping.pay_tax,
}


class GreedyBot(PlanningBot[State]):
    def __init__(self, seed: int, *, makes_offers: bool = True) -> None:
        super().__init__(seed)
        self._makes_offers = makes_offers
        self._next_offer = 0
        self._asked: set[dealing.Request] = set()

    def _make_plan(self, view: State, decision: Decision, /) -> Plan:
        if decision.kind == "goal":
            return (self._whim.pick(decision.choices),)
        mind = Appraiser(view, asked_seat(decision))
        if mind.player.hand and (cash := card_play.cash(mind, decision)):
            return cash
        if decision.kind == "turn":
            return self._take_turn(mind, decision)
        tactic = TACTICS.get(decision.kind)
        return tactic(mind, decision) if tactic else ()

    def _take_turn(self, mind: Appraiser, decision: Decision) -> Plan:
        if not mind.view.actions_open:
            return housekeeping.wind_up(mind, decision)
        if ending.has_won(mind.view, mind.seat):
            return (END_TURN,)
        if decision.allows(PASS) and wins_by_passing(mind):
            return (PASS,)
        act = _act if mind.view.turn.actions else card_play.extra_action
        return act(mind, decision) or self._haggle(mind) or housekeeping.wind_up(mind, decision)

    def _haggle(self, mind: Appraiser) -> Plan:
        """Offers are spaced out, and nobody is asked twice for the same thing."""
        if not self._makes_offers or mind.player.turns < self._next_offer:
            return ()
        deal = dealing.proposal(mind, self._asked)
        if deal is None:
            return ()
        self._next_offer = mind.player.turns + dealing.TURNS_BETWEEN_OFFERS
        self._asked.add((deal.partner, deal.takes))
        return dealing.offering(mind, deal)


def wins_by_passing(mind: Appraiser) -> bool:
    standing, reward = mind.standing(mind.seat), mind.view.options.pass_reward
    return any(goal.kind == "money" and have + reward >= need for goal, have, need, *_ in standing)


def _act(mind: Appraiser, decision: Decision) -> Plan:
    view = mind.view
    prospect = attacking.best(mind, attacking.plays(view, decision, "whisper"))
    if bribe := card_play.bribe(mind, decision, prospect.worth if prospect else 0):
        return bribe
    if prospect:
        attack = prospect.attack
        return realigning.prepare(view, decision, attack) or attacking.opening(attack)
    return (
        housekeeping.spread(mind, decision)
        or card_play.revive(mind, decision)
        or housekeeping.make_room(mind, decision)
    )
