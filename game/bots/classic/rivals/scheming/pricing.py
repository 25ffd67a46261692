"""What the goods and the money in a deal are worth, and the price at which it is just worth it."""

from bisect import bisect_left
from collections.abc import Callable

from game.bots.classic.rivals.appraisal import WIN
from game.bots.classic.rivals.scheming import suspecting
from game.bots.classic.rivals.scheming.strategist import Strategist
from game.rules.classic.rivals import deals
from game.rules.classic.state import Deal, Share, State

# What one party makes of a deal.
Judge = Callable[[Deal], float]
# How much of its fear of raids a buyer keeps: with all of it, hardly anything is ever bought.
_WARINESS = 0.5
# So near to winning, it keeps none.
_ONE_ACTION = 0.9
# The share that the most greedy adds to a fair price, and the MB besides, which tell on a toll.
_PREMIUM, _SMALL_CHANGE = 0.5, 1


def other_party(deal: Deal, seat: int) -> int:
    return deal.partner if seat == deal.proposer else deal.proposer


def shares(deal: Deal, seat: int) -> tuple[Share, Share]:
    """What a party gets, and what it gives."""
    return (deal.takes, deal.gives) if seat == deal.proposer else (deal.gives, deal.takes)


def gain(mind: Strategist, deal: Deal) -> float:
    """What changes hands is worth this to us, less what it does for the other party."""
    other = other_party(deal, mind.seat)
    got, given = shares(deal, mind.seat)
    risk = WIN * suspecting.chance_of_funding(mind.suspicions(other), given.money - got.money)
    return _change(mind, deal, mind.seat) - mind.spite(other) * _change(mind, deal, other) - risk


def _change(mind: Strategist, deal: Deal, seat: int) -> float:
    got, given = shares(deal, seat)
    paid = given.money - got.money
    worth = mind.cash(seat, -paid)
    if seat == mind.seat and paid > 0 and mind.danger(seat) < _ONE_ACTION:
        worth -= _WARINESS * (mind.price(0, paid) + worth)
    for top in got.groups:
        cards = mind.branch(top)
        # Unlike a captor, a buyer gets the other half of the money too (C11.4).
        worth += mind.worth(cards, seat) + sum(map(mind.treasury, cards)) / 2 * mind.money_to(seat)
    worth -= sum(mind.worth(mind.branch(top), seat) for top in given.groups)
    if more := got.specials - given.specials:
        held = len(mind.view.players[seat].hand)
        worth += mind.hand(seat, held + more) - mind.hand(seat, held)
    return worth


def paying(deal: Deal, amount: int) -> Deal:
    """With the proposer paying this much, or being paid if it is below 0."""
    return deal._replace(
        gives=deal.gives._replace(money=max(amount, 0)),
        takes=deal.takes._replace(money=max(-amount, 0)),
    )


def padded(mind: Strategist, deal: Deal) -> Deal:
    """Our deal at a fair price, with what greed asks on top. The partner may beat that down."""
    if not (asked := deal.takes.money):
        return deal
    more = round(mind.temperament.greed * (_SMALL_CHANGE + _PREMIUM * asked))
    return paying(deal, -min(asked + more, mind.purse(deal.partner)))


def premium(mind: Strategist, deal: Deal) -> float:
    """What greed wants for our Groups and Specials, beyond their worth.

    It is small but for the greediest, or the table would hardly trade.
    """
    _, given = shares(deal, mind.seat)
    goods = Share(specials=given.specials, groups=given.groups)
    loss = -gain(mind, Deal(mind.seat, other_party(deal, mind.seat), goods))
    return _PREMIUM * mind.temperament.greed**2 * max(loss, 0)


def _payments(view: State, deal: Deal, partners_purse: int) -> range:
    return range(-partners_purse, deals.most_money(view, deal, deals.GIVE) + 1)


def cheapest(mind: Strategist, deal: Deal, partner: Judge, margin: float) -> Deal | None:
    """Our deal, at the best price for us that leaves the partner this margin."""
    payments = _payments(mind.view, deal, mind.purse(deal.partner))
    at = bisect_left(payments, margin, key=lambda amount: partner(paying(deal, amount)))
    return paying(deal, payments[at]) if at < len(payments) else None


def dearest(mind: Strategist, deal: Deal, own: Judge, margin: float, most: int) -> Deal | None:
    """Our deal, at the worst price for us that leaves us this margin, asking `most` at most."""
    payments = _payments(mind.view, deal, most)[::-1]
    at = bisect_left(payments, margin, key=lambda amount: own(paying(deal, amount)))
    return paying(deal, payments[at]) if at < len(payments) else None
