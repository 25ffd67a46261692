"""Which offer a schemer makes, to whom and how often, and how it answers one."""

from collections.abc import Container, Iterable, Iterator
from functools import partial

from game.bots.bot import Plan
from game.bots.classic.rivals import dealing
from game.bots.classic.rivals.appraisal import GROUP, Appraiser
from game.bots.classic.rivals.scheming import pacts, pricing, trading
from game.bots.classic.rivals.scheming.auction import Auction
from game.bots.classic.rivals.scheming.pacts import Negotiator
from game.bots.classic.rivals.scheming.pricing import Judge
from game.bots.classic.rivals.scheming.strategist import Strategist
from game.bots.temperament import EVEN, Temperament
from game.diplomacy.ledger import Ledger
from game.rules.classic.rivals import deals, ending
from game.rules.classic.state import Deal, Share
from game.rules.core.decisions import Decision

# What the least and the most greedy want to gain by a deal.
_MODEST, _GRASPING = 0.5, 3.5
# What one of the active player's actions is worth, as a Group that changes hands takes one (C11.3).
_ACTION = GROUP / 2
# The share of that which will do for a promise, as nothing but small change is parted with.
_FOR_A_WORD = 0.25
# Below this aggression it offers a bribe before it is threatened.
_PEACEABLE = 0.5


def margin(temperament: Temperament) -> float:
    return _MODEST + (_GRASPING - _MODEST) * temperament.greed


def _margin_on(deal: Deal, temperament: Temperament) -> float:
    has_goods = any(each.groups or each.specials for each in (deal.gives, deal.takes))
    is_pact = deal.gives.promise and not has_goods
    return margin(temperament) * (_FOR_A_WORD if is_pact else 1)


def hard_bargainers(ledger: Ledger) -> set[int]:
    """Those who have lately turned down a trade, and so know better than the rule of thumb."""
    trades = (
        each
        for each in ledger.approaches
        if not (each.attack or each.is_counter or each.for_a_word)
    )
    return {each.to for each in trades if each.answer in ("refused", "countered")}


def _approachable(mind: Strategist) -> list[int]:
    """One offer to a seat in a round, and none to whoever has betrayed us."""
    manners = mind.manners
    this_round = (each for each in manners.ledger.approaches if each.round == manners.ledger.round)
    asked = {each.to for each in this_round if each.by == mind.seat and not each.is_counter}
    return [
        seat
        for seat in mind.rivals
        if seat not in asked and manners.may_approach(seat) and not manners.was_betrayed_by(seat)
    ]


def _ranked(
    mind: Strategist, found: Iterable[Deal], to_beat: float = 0, hagglers: Container[int] = ()
) -> Iterator[Plan]:
    """The offers that pay at a fair price, the best first. Hagglers are asked more."""
    judged = ((Negotiator(mind, deal.partner).gain(deal), deal) for deal in found)
    for worth, deal in sorted(judged, reverse=True):
        opening = pricing.padded(mind, deal) if deal.partner in hagglers else deal
        is_worth_it = worth >= to_beat + _margin_on(deal, mind.temperament)
        if is_worth_it and dealing.can_offer(mind, opening):
            yield dealing.offering(mind, opening)


def _suits_partner(mind: Strategist, deal: Deal) -> bool:
    theirs = Negotiator(mind.in_place_of(deal.partner), mind.seat)
    return theirs.gain(deal) >= _margin_on(deal, EVEN)


def _beyond_premium(mind: Strategist, deal: Deal) -> float:
    return pricing.gain(mind, deal) - pricing.premium(mind, deal)


def in_turn(mind: Strategist, shrewd: set[int], *, groups: bool, to_beat: float) -> Iterator[Plan]:
    """Each rival is offered the price by rule of thumb, unless known to be shrewd."""
    found = list[Deal]()
    for seat in _approachable(mind):
        theirs: Judge = partial(dealing.gain, Appraiser(mind.view, seat, as_seen_by=mind.seat))
        wanted = dealing.MARGIN
        if seat in shrewd:
            theirs, wanted = partial(_beyond_premium, mind.in_place_of(seat)), margin(EVEN)
        found += trading.trades(mind, seat, theirs, wanted, groups=groups)
        if not groups:
            found += (deal for deal in pacts.truce(mind, seat) if _suits_partner(mind, deal))
    return _ranked(mind, found, to_beat, hagglers=shrewd)


def in_attack(auction: Auction, decision: Decision) -> Plan:
    mind = auction.mind
    if not (auction.funds and decision.offers("propose")):
        return ()
    is_bound = mind.manners.ledger.would_break(mind.seat, "pass") or not mind.may(auction.side, 0)
    if is_bound or abs(auction.stake) < pacts.WORTH_A_WORD:
        return ()
    solvent = [seat for seat in _approachable(mind) if mind.purse(seat)]
    wanted = _FOR_A_WORD * _GRASPING
    found = (deal for seat in solvent for deal in pacts.in_attack(auction, seat, wanted))
    fair = (deal for deal in found if _suits_partner(mind, deal))
    offer = next(_ranked(mind, fair, hagglers=solvent), ())
    if offer or mind.temperament.aggression >= _PEACEABLE:
        return offer
    bribes = (deal for seat in solvent for deal in pacts.bribe(mind, seat, margin(EVEN)))
    # For a quiet life it is content to break even.
    return next(_ranked(mind, bribes, to_beat=-margin(mind.temperament)), ())


def _wanted(mind: Strategist, deal: Deal) -> float | None:
    """What it must gain by an offer. None if it will not deal with the proposer."""
    manners, wanted = mind.manners, 0.0
    if deal.takes != Share():
        if manners.is_nagged_by(deal.proposer) or manners.shuns(deal.proposer):
            return None
        wanted = _margin_on(deal, mind.temperament) * manners.markup(deal.proposer)
        wanted += GROUP * manners.grudge(deal.proposer) / 2 + pricing.premium(mind, deal)
    if mind.seat == mind.view.turn.seat:
        wanted += _ACTION * len((*deal.gives.groups, *deal.takes.groups))
    return wanted


def _repriced(mind: Strategist, deal: Deal, their_purse: int) -> Deal | None:
    """An offer to us, turned round, with the money that would just make it worth our while."""
    wanted = _wanted(mind, deal)
    if wanted is None or not dealing.is_safe(mind, deal):
        return None
    turned = Deal(deal.partner, deal.proposer, deal.takes, deal.gives, deal.with_groups)
    found = pricing.dearest(mind, turned, Negotiator(mind, deal.proposer).gain, wanted, their_purse)
    # Neither side of a deal is to be left empty.
    return found if found and Share() not in (found.gives, found.takes) else None


def next_price(mind: Strategist, deal: Deal) -> Deal | None:
    """What it would take if asked again after refusing, whether or not the proposer has as much."""
    return _repriced(Strategist(mind.view, mind.manners.after_refusing()), deal, deals.MOST_UNSEEN)


def reply(mind: Strategist, decision: Decision) -> Plan:
    """Take a good offer. To a poor one, name the price, once."""
    view, deal = mind.view, mind.view.deal
    assert deal is not None
    if not (decision.allows(deals.ACCEPT) and dealing.is_safe(mind, deal)):
        return ()
    if ending.has_won(deals.after(view, deal), mind.seat):
        return (deals.ACCEPT,)
    wanted = _wanted(mind, deal)
    if wanted is not None and Negotiator(mind, deal.proposer).gain(deal) >= wanted:
        return (deals.ACCEPT,)
    counter = None if deal.counters else _repriced(mind, deal, mind.purse(deal.proposer))
    if counter is None or deals.refusal(view, counter):
        return ()
    return deals.COUNTER, *deals.choices_for(counter), deals.OFFER


def settle_up(mind: Strategist) -> Plan:
    """Pay a debt or return a favour, by a gift."""
    manners = mind.manners
    for promise in manners.ledger.made_by(mind.seat):
        amount = promise.owed if promise.amount else pacts.FAVOUR
        if promise.kind not in ("payment", "favour") or amount > mind.purse(mind.seat):
            continue
        offered = manners.ledger.offers(mind.seat, promise.to)
        if any(each.turn == manners.ledger.turn for each in offered):
            continue
        gift = Deal(mind.seat, promise.to, Share(amount))
        stakes = mind.stakes(-pricing.gain(mind, gift))
        if not manners.would_betray([promise], stakes) and not deals.refusal(mind.view, gift):
            return dealing.offering(mind, gift)
    return ()
