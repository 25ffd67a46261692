"""What a turn allows the player: the options' figures, as rule cards change them."""

from game.rules.classic.effects_in_force import change
from game.rules.classic.state import State


def actions(state: State) -> int:
    return max(state.options.actions_per_turn + change(state, "action_change"), 1)


def free_transfers(state: State) -> int:
    return max(state.options.free_transfers + change(state, "transfer_change"), 0)


def draws(state: State, as_written: int) -> int:
    return max(as_written + state.options.draw_change + change(state, "draw_change"), 0)


def pass_reward(state: State) -> int:
    return max(state.options.pass_reward + change(state, "pass_change"), 0)
