"""Groups and Specials that are worth more to a rival than to us, or the other way round."""

from collections.abc import Iterator

from game.bots.classic.rivals.scheming import pricing
from game.bots.classic.rivals.scheming.pricing import Judge
from game.bots.classic.rivals.scheming.strategist import Strategist
from game.rules.classic.rivals import deals
from game.rules.classic.state import Deal, Share

# Nobody is asked to keep fewer Groups.
_SAFE_SIZE = 2


def _wares(mind: Strategist, seat: int, *, groups: bool) -> list[Share]:
    player = mind.view.players[seat]
    if not groups:
        return [Share(specials=1)] if player.hand else []
    structure = player.structure
    spare = len(structure.groups) - _SAFE_SIZE
    return [
        Share(groups=(card,)) for card in structure.groups if len(structure.branch(card)) <= spare
    ]


def trades(
    mind: Strategist, other: int, theirs: Judge, margin: float, *, groups: bool
) -> Iterator[Deal]:
    """The purchase and the sale with most to share, at the price that the other should take."""
    blank = deals.blank(mind.view, mind.seat, other, between_actions=True)
    bids = [blank._replace(takes=each) for each in _wares(mind, other, groups=groups)]
    sales = [blank._replace(gives=each) for each in _wares(mind, mind.seat, groups=groups)]
    for unpriced in filter(None, (bids, sales)):
        deal = max(unpriced, key=lambda each: pricing.gain(mind, each) + theirs(each))
        if priced := pricing.cheapest(mind, deal, theirs, margin):
            yield priced
