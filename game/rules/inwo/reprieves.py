"""A last chance to soften the blow that is about to destroy or Devastate a Place."""

from game.rules.core.engine import Step, push
from game.rules.inwo.state import State, window
from game.rules.inwo.state_parts import NOBODY

# What the step that deals the blow is `using` once it has waited, and once it has been softened.
THREATENED, SOFTENED = "threatened", "softened"
LESSER = {"destroyed": "devastated", "devastated": "failed"}


def put_off(state: State, card: str, blow: Step) -> bool:
    """True if some card in the game could soften the blow, which then waits for a window."""
    if "Place" not in state.card(card).tags or not state.pack.answering(("doomed",)):
        return False
    if (seat := state.controller(card)) == NOBODY:
        return False
    push(state, window("doomed", card, seat), blow._replace(using=THREATENED))
    return True


def soften(state: State) -> None:
    blows = [n for n, step in enumerate(state.steps) if step.using in (THREATENED, SOFTENED)]
    for place in blows[-1:]:
        state.steps[place] = state.steps[place]._replace(using=SOFTENED)
