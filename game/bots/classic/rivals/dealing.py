"""Which deals to take, and which to put forward."""

from collections.abc import Container, Iterator
from math import ceil

from game.bots.bot import Plan
from game.bots.classic.rivals.appraisal import Appraiser
from game.rules.classic.rivals import deals, ending
from game.rules.classic.state import Deal, Share
from game.rules.core.decisions import CANCEL, Choice, Decision

TURNS_BETWEEN_OFFERS = 2
MARGIN = 1.0
_BIDS_CHECKED = 3

# A seat, and what was asked of it.
Request = tuple[int, Share]


def gain(mind: Appraiser, deal: Deal) -> float:
    """What a deal is worth to us, less what it does for the other party. Promises count 0."""
    view, ours = mind.view, mind.seat == deal.proposer
    other = deal.partner if ours else deal.proposer
    got, given = (deal.takes, deal.gives) if ours else (deal.gives, deal.takes)

    def goods(seat: int, comes: Share, goes: Share) -> float:
        worth = _groups(mind, comes, seat) - _groups(mind, goes, seat)
        if change := comes.specials - goes.specials:
            held = len(view.players[seat].hand)
            worth += mind.hand(seat, held + change) - mind.hand(seat, held)
        return worth

    paid = given.money - got.money
    cost = mind.price(0, paid) if paid > 0 else paid * mind.money
    theirs = goods(other, given, got) + paid * mind.money
    return goods(mind.seat, got, given) - cost - theirs * mind.spite(other)


def _groups(mind: Appraiser, share: Share, seat: int) -> float:
    cards = (card for top in share.groups for card in mind.branch(top))
    return sum(mind.group(card, seat) + mind.treasury(card) * mind.money for card in cards)


def is_safe(mind: Appraiser, deal: Deal) -> bool:
    trial = deals.after(mind.view, deal)
    player = trial.players[mind.seat]
    room = not player.aside or player.structure.open_arrows
    return bool(room) and len(player.cards) > min(2, len(mind.player.cards) - 1)


def finish_draft(mind: Appraiser, decision: Decision) -> Plan:
    """Offer a half-made deal as it stands, if it would be a gain."""
    deal = mind.view.deal
    assert deal is not None
    good = decision.allows(deals.OFFER) and gain(mind, deal) > 0 and is_safe(mind, deal)
    return (deals.OFFER if good else CANCEL,)


def reply(mind: Appraiser, decision: Decision) -> Plan:
    """Take a good offer. To a poor bid for a Group or a Special, name the price, once."""
    view, deal = mind.view, mind.view.deal
    assert deal is not None
    if not (decision.allows(deals.ACCEPT) and is_safe(mind, deal)):
        return ()
    worth = gain(mind, deal)
    wins = ending.has_won(deals.after(view, deal), mind.seat)
    margin = 0 if deal.takes == Share() else MARGIN
    if wins or worth >= margin:
        return (deals.ACCEPT,)
    if deal.counters or not (deal.takes.groups or deal.takes.specials):
        return ()
    price = deal.gives.money + ceil((2 * MARGIN - worth) / mind.money)
    counter = Deal(
        deal.partner, deal.proposer, deal.takes, deal.gives._replace(money=price), deal.with_groups
    )
    if price > deals.most_money(view, counter, deals.ASK) or deals.refusal(view, counter):
        return ()
    return deals.COUNTER, *deals.choices_for(counter), deals.OFFER


def _bids(mind: Appraiser, seat: int) -> Iterator[Deal]:
    """For a Special, and for each Group without puppets, at what we expect its owner to take."""
    view, owner = mind.view, Appraiser(mind.view, seat, as_seen_by=mind.seat)
    blank = deals.blank(view, mind.seat, seat, between_actions=view.steps[-1].name == "turn")
    structure = owner.player.structure
    wishes = [Share(specials=1)] if owner.player.hand else []
    if blank.with_groups and len(structure.groups) > 2:
        masters = {node.master for node in structure.nodes.values()}
        wishes += [Share(groups=(card,)) for card in structure.groups if card not in masters]
    for wish in wishes:
        loss = MARGIN - gain(owner, blank._replace(takes=wish))
        price = ceil(loss / (owner.money * (1 + owner.spite(mind.seat))))
        if 0 < price <= view.treasury(mind.player.illuminati):
            yield blank._replace(gives=Share(price), takes=wish)


def ranked_bids(mind: Appraiser) -> list[tuple[float, Deal]]:
    """Each with its gain, the best first."""
    bids = ((gain(mind, deal), deal) for seat in mind.rivals for deal in _bids(mind, seat))
    return sorted(bids, reverse=True)


def can_offer(mind: Appraiser, deal: Deal) -> bool:
    return is_safe(mind, deal) and not deals.refusal(mind.view, deal)


def proposal(mind: Appraiser, asked_before: Container[Request]) -> Deal | None:
    """The best bid for something that is worth more to us than to its owner."""
    bids = [bid for bid in ranked_bids(mind) if (bid[1].partner, bid[1].takes) not in asked_before]
    for worth, deal in bids[:_BIDS_CHECKED]:
        if worth > MARGIN and can_offer(mind, deal):
            return deal
    return None


def offering(mind: Appraiser, deal: Deal) -> Plan:
    partner = mind.view.players[deal.partner].illuminati
    return Choice("propose", target=partner, seat=mind.seat), *deals.choices_for(deal), deals.OFFER
