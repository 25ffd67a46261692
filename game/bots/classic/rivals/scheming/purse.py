"""Bringing money home to the Illuminati, where it can be spent on any attack (C8.3)."""

from game.bots.bot import Plan
from game.bots.classic.rivals.appraisal import Appraiser
from game.rules.classic import costs
from game.rules.classic.turn import PASS
from game.rules.core.decisions import Choice, Decision

# What is left on a master for each Group under it, as there it defends double.
_GARRISON = 2


def _homeward(mind: Appraiser, decision: Decision, using: str) -> list[Choice]:
    """The transfers that bring most money nearest home, the best first."""
    structure, found = mind.player.structure, []
    for offer in decision.offers("transfer"):
        node = structure.nodes[offer.card]
        if offer.using == using and offer.target in (node.master, structure.root):
            spare = offer.amount - _GARRISON * (len(structure.branch(offer.card)) - 1)
            if spare > 0:
                found.append(offer.with_amount(spare))
    return sorted(found, key=lambda each: -each.amount / (1 + structure.nodes[each.target].depth))


def gather(mind: Appraiser, decision: Decision) -> Plan:
    """A free transfer. Two in a chain take the same money twice as far."""
    transfers = _homeward(mind, decision, costs.FREE)
    if transfers and mind.view.turn.transfers > 1:
        feeders = [each for each in transfers if each.target == transfers[0].card]
        if feeders and all(each.amount <= feeders[0].amount for each in transfers[1:2]):
            return (feeders[0],)
    return tuple(transfers[:1])


def wind_up(mind: Appraiser, decision: Decision) -> Plan:
    """With no attack to make: pass, unless far more money can be brought home instead."""
    root = mind.player.illuminati
    by_action = _homeward(mind, decision, costs.ACTION)
    if decision.allows(PASS):
        home = sum(each.amount for each in by_action if each.target == root)
        if mind.wants(mind.seat, "money") or home <= 3 * mind.view.options.pass_reward:
            return (PASS,)
    return tuple(by_action[:1]) or gather(mind, decision)
