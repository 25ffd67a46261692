"""What a move within our structure would save from raids, to set against an attack."""

from game.bots.bot import Plan
from game.bots.classic.rivals import housekeeping, threats
from game.bots.classic.rivals.scheming.strategist import Strategist
from game.rules.core.decisions import Decision

# How often, in a round, one of the rivals makes the best raid that is open to the strongest.
_LIKELIHOOD = 0.6


def spread(mind: Strategist, decision: Decision, to_beat: float) -> Plan:
    """Split the largest wing, if that is worth more than the attack that the action could make."""
    plan = housekeeping.spread(mind, decision)
    return plan if plan and _saved(mind, plan[0].card) > to_beat else ()


def _saved(mind: Strategist, moved: str) -> float:
    """By hanging a branch on the Illuminati, so that it no longer falls with its master."""
    view, seat, branch = mind.table, mind.seat, mind.branch(moved)
    force = max([threats.force(view, view.players[each]) for each in mind.rivals], default=0)
    before = after = 0.0
    for cards, edge, _ in threats.exposed(view, mind.player, force):
        left = [card for card in cards if card not in branch] or cards
        before = max(before, threats.chance(edge) * mind.worth(cards, seat))
        after = max(after, threats.chance(edge) * mind.worth(left, seat))
    return _LIKELIHOOD * (before - after)
