"""An action that is neither an attack nor a play is announced too, and can be cancelled (N17.5).

Its token is spent first. The step that carries it out then asks which payers are left.
"""

from game.rules.core.engine import Step, push
from game.rules.inwo import tokens, triggers
from game.rules.inwo.state import State, window
from game.rules.inwo.state_parts import Undertaking


def announce(state: State, undertaking: Undertaking, then: Step) -> None:
    for card in undertaking.payers:
        tokens.spend(state, card)
    state.undertaking = undertaking
    push(state, *triggers.of_mention(state, undertaking.seat, undertaking.payers))
    if not state.solo:
        push(state, window("acting", undertaking.card, undertaking.seat), then)
    else:
        push(state, then)


def rests_on(state: State, card: str) -> bool:
    return state.undertaking is not None and card in state.undertaking.payers


def lose_payer(state: State, card: str) -> None:
    assert state.undertaking is not None
    left = tuple(each for each in state.undertaking.payers if each != card)
    state.undertaking = state.undertaking._replace(payers=left)


def conclude(state: State) -> tuple[str, ...]:
    """The cards whose actions have not been cancelled."""
    assert state.undertaking is not None
    payers, state.undertaking = state.undertaking.payers, None
    return payers
