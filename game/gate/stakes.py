"""The stakes of an attack that a screen is showing, which may be ahead of or behind the rules."""

from game.gate.classic import stakes as classic
from game.gate.inwo import stakes as inwo
from game.gate.outline import Outline
from game.gate.sight import Stakes
from game.rules.classic.state import State as ClassicState
from game.rules.inwo.state import State as InwoState

View = ClassicState | InwoState


def of_outline(outline: Outline, before: View, now: View) -> Stakes | None:
    """From the attack itself while it is under way; or else from the table before it."""
    attack = now.attack
    under_way = attack and (attack.kind, attack.target) == (outline.kind, outline.target)
    view = now if under_way else before
    if isinstance(view, ClassicState):
        return classic.of_outline(view, outline)
    return inwo.of_outline(view, outline)
