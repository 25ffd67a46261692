"""What a transfer or a move is paid with: an action, a free transfer, or a Special handed in."""

from game.rules.classic import zones
from game.rules.classic.state import State
from game.rules.core.decisions import Reason, because
from game.rules.core.events.classic import AllowanceChanged

ACTION = "action"
FREE = "free"


def action_refusal(state: State) -> Reason | None:
    if not state.actions_open:
        return because("actions_closed")
    return None if state.turn.actions else because("no_actions")


def refusal(state: State, using: str) -> Reason | None:
    if using == ACTION:
        return action_refusal(state)
    if using == FREE:
        return None if state.turn.transfers else because("no_transfers")
    return None if state.actions_open else because("actions_closed")


def for_move(state: State) -> list[str]:
    """Only the Servants challenge takes a Special in payment (S2.4)."""
    return [ACTION, *state.active.hand] if state.servants else [ACTION]


def for_transfer(state: State) -> list[str]:
    return [FREE, *for_move(state)]


def payable(state: State, costs: list[str]) -> list[str]:
    return [using for using in costs if refusal(state, using) is None]


def pay(state: State, using: str) -> None:
    turn = state.turn
    turn.may_pass = False
    if using == ACTION:
        set_allowance(state, turn.actions - 1, turn.transfers)
    elif using == FREE:
        set_allowance(state, 0, turn.transfers - 1)
    else:
        zones.discard(state, using, "handed_in")


def set_allowance(state: State, actions: int, transfers: int) -> None:
    state.turn.actions, state.turn.transfers = actions, transfers
    state.emit(AllowanceChanged(event="allowance_changed", actions=actions, transfers=transfers))
