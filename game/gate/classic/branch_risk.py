"""What a cultist's roll could do to a Group that is about to be taken."""

from game.rules.classic.servants import omens
from game.rules.classic.state import Attack, State
from game.rules.core import sums


def branch_risk(view: State, attack: Attack) -> float:
    """The chance that it is lost this turn with its lead, or with a card above that."""
    if attack.kind != "control":
        return 0
    safe = 1.0
    for omen in omens.forecast(view):
        if omen.needed is not None and attack.lead in view.active.structure.branch(omen.card):
            guard = omens.PUPPET_GUARD if attack.lead == omen.card else 0
            safe *= 1 - sums.chance(omen.needed - guard)
    return 1 - safe
