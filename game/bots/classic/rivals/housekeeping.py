"""Keeping a structure in order: where Groups go, and where their money lies."""

from collections import Counter

from game.bots.bot import Plan
from game.bots.classic.rivals.appraisal import Appraiser
from game.rules.classic import costs
from game.rules.classic.turn import PASS
from game.rules.core.branches import arrow_of, placement
from game.rules.core.decisions import Choice, Decision
from game.rules.core.structure import SIDES

_FAIR_ODDS = 8


def spread(mind: Appraiser, decision: Decision) -> Plan:
    """Split the largest wing onto a free arrow of the Illuminati, so one attack cannot take all."""
    structure = mind.player.structure
    arrows = structure.open_arrows_of(structure.root)
    if not arrows:
        return ()
    wings = Counter(structure.nodes[card].wing for card in structure.groups)

    def relief(move: Choice) -> int:
        size = len(structure.branch(move.card))
        return size * (wings[structure.nodes[move.card].wing] - size)

    move = max(decision.offers("move"), key=relief, default=None)
    if not (move and relief(move)):
        return ()
    # Opposite the wing that it leaves, the branch has most room.
    side = SIDES[SIDES.index(structure.nodes[move.card].wing) - 2]
    return move, placement(move.card, max(arrows, key=lambda arrow: arrow.side == side))


def dead_ends(mind: Appraiser, decision: Decision) -> list[Choice]:
    """The offers to drop a Group that has no puppet, the least valuable first."""
    structure = mind.player.structure
    drops = (drop for drop in decision.offers("drop") if not structure.puppets(drop.card))
    return sorted(drops, key=lambda drop: mind.group(drop.card, mind.seat))


def make_room(mind: Appraiser, decision: Decision) -> Plan:
    """A structure without an open arrow never grows: give up a dead end for a Group with some."""
    view, root = mind.view, mind.player.illuminati
    if mind.player.structure.open_arrows or view.turn.attacked:
        return ()
    reach = view.card(root).transferable + mind.purse(mind.seat) - _FAIR_ODDS
    roomy = (card for card in view.pool if len(view.card(card).exits) > 1)
    prizes = [mind.group(card, mind.seat) for card in roomy if view.card(card).resistance <= reach]
    drops = dead_ends(mind, decision)[:1] if prizes else []
    return tuple(drop for drop in drops if mind.group(drop.card, mind.seat) < max(prizes))


def wind_up(mind: Appraiser, decision: Decision) -> Plan:
    """Money goes inwards, to back any attack. On a master it stays, as there it defends double."""
    if decision.allows(PASS):
        return (PASS,)
    nodes = mind.player.structure.nodes
    masters = {node.master for node in nodes.values()}
    inwards = [
        offer
        for offer in decision.offers("transfer")
        if offer.using == costs.FREE
        and offer.card not in masters
        and offer.target == nodes[offer.card].master
    ]
    return tuple(sorted(inwards, key=lambda offer: offer.amount / nodes[offer.card].depth)[-1:])


def place(mind: Appraiser, decision: Decision) -> Plan:
    """Keep as many arrows open as possible, and then stay near the Illuminati."""
    structure, exits = mind.player.structure, mind.view.card(decision.card).exits
    if decision.card in structure:
        structure = structure.without_branch(decision.card)

    def merit(offer: Choice) -> tuple[int, int]:
        grown = structure.with_puppet(offer.card, exits, arrow_of(offer))
        return len(grown.open_arrows), -grown.nodes[offer.card].depth

    return (max(decision.offers("place"), key=merit),)


def gather_money(mind: Appraiser, decision: Decision) -> Plan:
    root = mind.player.illuminati
    return tuple(offer for offer in decision.offers("transfer") if offer.target == root)[:1]


def pay_tax(mind: Appraiser, decision: Decision) -> Plan:
    """From the money that is furthest from use."""
    nodes = mind.player.structure.nodes
    return tuple(sorted(decision.offers("pay"), key=lambda offer: nodes[offer.card].depth)[-1:])
