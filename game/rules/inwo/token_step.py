"""What cards do just before a seat's token step, and what runs out with it (N4.5)."""

from game.rules.core.engine import Step, push
from game.rules.inwo import triggers, zones
from game.rules.inwo.state import State
from game.rules.inwo.state_parts import NOBODY

_HERALDED = 1


def is_put_off(state: State, step: Step) -> bool:
    """Any seat's cards may have something to do first. If so, the step comes again after that."""
    if step.number == _HERALDED or "income" not in state.pack.triggering:
        return False
    root = state.players[step.seat].illuminati
    due = (each for seat in state.in_order(0) for each in triggers.due(state, "income", seat, root))
    first = [each for each in due if step.card in ("", each.card)]
    if first:
        push(state, *first, step._replace(number=_HERALDED))
    return bool(first)


def close(state: State, seat: int) -> None:
    """What waited for this step ends, and so does what is on a card that has left play."""
    for each in state.lasting if "token_step" in state.lasting_plays().durations else ():
        if state.play_of(each).lasts == "token_step":
            owner = state.controller(each.at.cards[0]) if each.at.cards else each.at.seat
            if owner in (seat, NOBODY):
                zones.end(state, each.at.source, each.play, each.at.cards)
