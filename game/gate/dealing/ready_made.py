"""The usual bargains as single answers, for a seat that has just opened a deal inside an attack."""

from collections.abc import Iterator
from typing import NamedTuple

from game.content.text import say
from game.diplomacy.promises import Contest
from game.gate.dealing import bargains
from game.gate.dealing.terms import Lot, Terms, View, choices_for, owner_of
from game.gate.dealing.words import bargain_key
from game.rules.classic.state import Share
from game.rules.classic.state import State as ClassicState
from game.rules.core.decisions import Choice, Decision
from game.rules.core.pledges import MOST_PLEDGED, NO_PLEDGE

# An answer has one amount. Where that is the price, there is a bargain for each of these stakes.
_STAKES = (2, bargains.USUAL_STAKE, 8)


class ReadyMade(NamedTuple):
    label: str
    # Only the first may take an amount, which is the price or else the stake.
    choices: tuple[Choice, ...]
    most: int
    odds: float | None
    odds_by_price: tuple[float, ...] = ()


def ready_made(
    seat: int, view: View, decision: Decision, planned: int | None = None
) -> Iterator[ReadyMade]:
    """`planned` is the roll needed after the bid that the seat has drafted."""
    partner = _partner_in_a_blank_deal(view, seat) if decision.offers("pledge") else None
    if partner is None or view.attack is None:
        return
    attacker = view.turn.seat if isinstance(view, ClassicState) else view.current_attack.seat
    defender = owner_of(view, view.attack.target)
    contest = Contest(attacker, None if defender == attacker else defender, view.attack.target, 0)
    price, *_ = bargains.prices(view, contest, seat, partner) or [Lot(money=1)]
    for name, terms in _at_each_stake(view, contest, seat, partner, price):
        if found := _as_one_answer(view, decision, name, terms, price):
            odds = bargains.either_way(view, contest, terms, planned)
            if planned is not None and terms.gives.money:
                by_price = _odds_by_price(view, contest, terms, planned, found.most)
                found = found._replace(odds_by_price=by_price)
            if odds and odds.meddler == seat:
                worst = f"{odds.at_worst:.0%}"
                label = say("talk.bargain.or_else", offer=found.label, odds=worst)
                found = found._replace(label=label)
            yield found._replace(odds=odds.accepted if odds else None)


def _odds_by_price(
    view: View, contest: Contest, terms: Terms, planned: int, most: int
) -> tuple[float, ...]:
    priced = (terms._replace(gives=terms.gives._replace(money=n)) for n in range(1, most + 1))
    odds = (bargains.either_way(view, contest, each, planned) for each in priced)
    return tuple(each.accepted for each in odds if each)


def _at_each_stake(
    view: View, contest: Contest, by: int, to: int, price: Lot
) -> Iterator[tuple[str, Terms]]:
    fixed = [bargains.usual(view, contest, by, to, price, stake) for stake in _STAKES]
    for name, utmost in bargains.usual(view, contest, by, to, price, MOST_PLEDGED).items():
        is_priced = utmost.gives.money or utmost.takes.money
        for terms in dict.fromkeys(each[name] for each in fixed) if is_priced else [utmost]:
            yield name, terms


def _as_one_answer(
    view: View, decision: Decision, name: str, terms: Terms, price: Lot
) -> ReadyMade | None:
    steps = choices_for(view, terms)
    first, *rest = sorted(steps, key=lambda each: (each.option != "money", not is_a_stake(each)))
    if not all(map(decision.allows, (first, *rest[:-1]))):
        return None
    most = bargains.stake_in(terms)
    if first.option == "money":
        stake, most = str(most), decision.limit(first)
        paid = say("classic.share.money", amount=say("gate.up_to", most=most))
    else:
        stake = say("gate.up_to", most=most)
        paid = say(f"talk.bargain.{price.pledge.kind or 'peace'}", amount=price.pledge.amount)
    label = say(bargain_key(name, terms), price=paid, stake=stake)
    return ReadyMade(label, (first, *rest), most, None)


def is_a_stake(choice: Choice) -> bool:
    return choice.verb == "pledge" and choice.using in ("aid", "oppose")


def _partner_in_a_blank_deal(view: View, seat: int) -> int | None:
    if view.deal is None:
        return None
    if isinstance(view, ClassicState):
        deal = view.deal
        return deal.partner if deal and deal.gives == deal.takes == Share() else None
    if (swap := view.deal).cards or swap.offers or swap.pledges != (NO_PLEDGE, NO_PLEDGE):
        return None
    return next(each for each in swap.seats if each != seat)
