"""The usual bargains as single answers, for a seat that has just opened a deal inside an attack."""

from collections.abc import Iterator
from typing import NamedTuple

from game.content.text import say
from game.diplomacy.promises import Contest
from game.gate.dealing import bargains
from game.gate.dealing.terms import Lot, Terms, View, choices_for, owner_of
from game.rules.classic.state import Share
from game.rules.classic.state import State as ClassicState
from game.rules.core.decisions import Choice, Decision
from game.rules.core.pledges import NO_PLEDGE


class ReadyMade(NamedTuple):
    label: str
    # Only the first may take an amount, which is the price.
    choices: tuple[Choice, ...]
    most: int
    odds: float | None


def ready_made(seat: int, view: View, decision: Decision) -> Iterator[ReadyMade]:
    partner = _partner_in_a_blank_deal(view, seat) if decision.offers("pledge") else None
    if partner is None or view.attack is None:
        return
    attacker = view.turn.seat if isinstance(view, ClassicState) else view.current_attack.seat
    defender = owner_of(view, view.attack.target)
    contest = Contest(attacker, None if defender == attacker else defender, view.attack.target, 0)
    price, *_ = bargains.prices(view, contest, seat, partner) or [Lot(money=1)]
    for name, terms in bargains.usual(contest, seat, partner, price, bargains.USUAL_STAKE).items():
        if found := _as_one_answer(view, decision, name, terms):
            odds = bargains.either_way(view, contest, terms)
            if odds and odds.meddler == seat:
                worst = f"{odds.at_worst:.0%}"
                label = say("talk.bargain.or_else", offer=found.label, odds=worst)
                found = found._replace(label=label)
            yield found._replace(odds=odds.accepted if odds else None)


def _as_one_answer(view: View, decision: Decision, name: str, terms: Terms) -> ReadyMade | None:
    first, *rest = sorted(choices_for(view, terms), key=lambda each: each.option != "money")
    if not all(map(decision.allows, (first, *rest[:-1]))):
        return None
    most = decision.limit(first) if first.option == "money" else 0
    price = say("talk.bargain.peace")
    if most:
        price = say("classic.share.money", amount=say("gate.up_to", most=most))
    label = say(f"talk.bargain.{name}", price=price, stake=bargains.USUAL_STAKE)
    return ReadyMade(label, (first, *rest), most, None)


def _partner_in_a_blank_deal(view: View, seat: int) -> int | None:
    if view.deal is None:
        return None
    if isinstance(view, ClassicState):
        deal = view.deal
        return deal.partner if deal and deal.gives == deal.takes == Share() else None
    if (swap := view.deal).cards or swap.offers or swap.pledges != (NO_PLEDGE, NO_PLEDGE):
        return None
    return next(each for each in swap.seats if each != seat)
