"""Which deals to take, and which to put forward."""

from game.bots.rivals.appraisal import SPECIAL, Appraiser
from game.rules.classic.rivals import deals, ending
from game.rules.classic.state import Deal, Share
from game.rules.core.decisions import Choice, Decision

_MARGIN = 1.0
_PRICE_OF_A_SPECIAL = 8


def gain(mind: Appraiser, deal: Deal) -> float:
    """What a deal is worth to us, less what it does for the other party. A promise is worth nothing."""
    view, ours = mind.view, mind.seat == deal.proposer
    other = deal.partner if ours else deal.proposer
    got, given = (deal.takes, deal.gives) if ours else (deal.gives, deal.takes)

    def worth(share: Share, seat: int) -> float:
        cards = [
            c for top in share.groups if (o := view.owner(top)) for c in o.structure.branch(top)
        ]
        cash = share.money + sum(map(view.treasury, cards))
        return (
            cash * mind.money + share.specials * SPECIAL + sum(mind.group(c, seat) for c in cards)
        )

    theirs = worth(given, other) - worth(got, other)
    return worth(got, mind.seat) - worth(given, mind.seat) - theirs * mind.spite(other)


def _is_safe(mind: Appraiser, deal: Deal) -> bool:
    trial = deals.after(mind.view, deal)
    player = trial.players[mind.seat]
    room = not player.aside or player.structure.open_arrows
    return bool(room) and len(player.cards) > min(2, len(mind.player.cards) - 1)


def reply(mind: Appraiser, decision: Decision) -> list[Choice]:
    """Take a good offer. To a poor one that more money would mend, name the price, once."""
    view, deal = mind.view, mind.view.deal
    assert deal is not None
    if not (decision.allows(deals.ACCEPT) and _is_safe(mind, deal)):
        return []
    worth = gain(mind, deal)
    if worth >= _MARGIN * (deal.takes != Share()) or ending.has_won(
        deals.after(view, deal), mind.seat
    ):
        return [deals.ACCEPT]
    price = deal.gives.money + round((2 * _MARGIN - worth) / mind.money)
    counter = Deal(
        deal.partner, deal.proposer, deal.takes, deal.gives._replace(money=price), deal.with_groups
    )
    possible = price <= deals.most_money(view, counter, deals.ASK) and not deals.refusal(
        view, counter
    )
    return (
        [deals.COUNTER, *deals.choices_for(counter), deals.OFFER]
        if possible and not deal.counters
        else []
    )


def proposal(mind: Appraiser, decision: Decision) -> list[Choice]:
    """Bid for a Group that is worth more to us than to its owner, or else for a Special."""
    view, bids = mind.view, []
    cash = view.treasury(mind.player.illuminati)
    for offer in decision.offers("propose"):
        seat = view.seat_of(offer.target)
        assert seat is not None
        blank, theirs = deals.blank(view, mind.seat, seat), view.players[seat]
        leaves = (card for card in theirs.structure.groups if not theirs.structure.puppets(card))
        for card in leaves if blank.with_groups else ():
            price = round(mind.group(card, seat) / 0.3) + view.treasury(card)
            bids.append((offer, blank._replace(gives=Share(price), takes=Share(groups=(card,)))))
        if theirs.hand:
            bids.append(
                (offer, blank._replace(gives=Share(_PRICE_OF_A_SPECIAL), takes=Share(specials=1)))
            )
    bids = [
        (offer, deal)
        for offer, deal in bids
        if deal.gives.money <= cash and gain(mind, deal) > _MARGIN
    ]
    for offer, deal in sorted(bids, key=lambda bid: -gain(mind, bid[1])):
        if _is_safe(mind, deal) and not deals.refusal(view, deal):
            return [offer, *deals.choices_for(deal), deals.OFFER]
    return []
