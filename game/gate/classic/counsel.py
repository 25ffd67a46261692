"""What `greedy` would do, asked one piece at a time, so that the table can fill it in."""

from collections.abc import Sequence
from typing import Protocol

from game.bots.classic.rivals import attacking, bidding
from game.bots.classic.rivals.appraisal import Appraiser
from game.bots.classic.rivals.prospects import AttackFinder
from game.bots.classic.servants import appraisal, greedy_bot, precautions, windfalls
from game.bots.classic.servants.worth import GROUP_WORTH, MB_WORTH, group_worth
from game.gate.classic import stakes
from game.gate.classic.branch_risk import branch_risk
from game.rules.classic import rolling
from game.rules.classic.state import Attack, State
from game.rules.core.decisions import Choice, Decision


class Counsel(Protocol):
    def aided(self, attack: Attack, /) -> tuple[float, Attack]:
        """What an attack is worth, and the same attack with the aid that is worth adding."""

    def payments(self, attack: Attack, purses: Sequence[Choice], /) -> list[Choice]:
        """For or against an attack, if nobody answers."""


class _AgainstTheServants:
    def __init__(self, view: State) -> None:
        self._view = view

    def _prize(self, attack: Attack) -> float:
        view, target = self._view, attack.target
        if attack.kind != "control":
            return GROUP_WORTH
        worth = group_worth(view, target) - appraisal.exposure(view, attack.lead, target)
        return worth + precautions.relief(view, attack)

    def aided(self, attack: Attack, /) -> tuple[float, Attack]:
        plan = appraisal.support(self._view, attack, self._prize(attack))
        kept = 1 - branch_risk(self._view, attack)
        return min(plan.worth, plan.worth * kept), plan.attack

    def payments(self, attack: Attack, purses: Sequence[Choice], /) -> list[Choice]:
        view = self._view
        if attack.by_servants:
            plan = greedy_bot.defend(view, Decision("defence", (0,), tuple(purses)))
            return [choice for choice in plan if choice.verb == "pay"]
        held = sum([offer.amount for offer in purses])
        needed, prize = stakes.needed(view, attack), self._prize(attack)
        extras = windfalls.by_roll(view, attack, MB_WORTH)
        _, money = appraisal.best_spending(needed, held, prize, extras)
        return list(appraisal.payments(view, attack, money))


class _AmongRivals:
    def __init__(self, view: State, seat: int) -> None:
        self._mind = Appraiser(view, seat)
        self._finder = AttackFinder(self._mind)

    def aided(self, attack: Attack, /) -> tuple[float, Attack]:
        prospect = self._finder.aided(attack, attacking.own_stake(self._mind, attack))
        return prospect.worth, prospect.attack

    def payments(self, attack: Attack, purses: Sequence[Choice], /) -> list[Choice]:
        mind, found = self._mind, list[Choice]()
        ours = mind.seat == mind.view.turn.seat
        worth = attacking.own_stake(mind, attack) if ours else mind.stake(attack)
        asked = Decision("spending", (mind.seat,), tuple(purses))
        offers = bidding.payments(mind, asked, wanted=worth > 0)
        for index in range(len(offers)):
            found += bidding.bid(mind, rolling.with_payments(attack, found), offers[index:], worth)
        return found


def counsel_for(view: State, seat: int) -> Counsel:
    return _AgainstTheServants(view) if view.solo else _AmongRivals(view, seat)
