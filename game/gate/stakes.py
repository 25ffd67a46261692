"""The stakes of an attack that a screen is showing, which may be ahead of or behind the rules."""

from game.gate.classic import stakes as classic
from game.gate.inwo import stakes as inwo
from game.gate.outline import Outline
from game.gate.sight import Stakes
from game.rules.classic.state import State as ClassicState
from game.rules.core.engine import GameState
from game.rules.inwo.state import State as InwoState


def of_outline(outline: Outline, before: GameState, now: GameState) -> Stakes | None:
    """From the table as it is, while the attack is under way; or else from the table before it."""
    assert isinstance(now, ClassicState | InwoState)
    attack = now.attack
    under_way = attack and (attack.kind, attack.target) == (outline.kind, outline.target)
    view = now if under_way else before
    if isinstance(view, ClassicState):
        return classic.of_outline(view, outline)
    assert isinstance(view, InwoState)
    return inwo.of_outline(view, outline)
