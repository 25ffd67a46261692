"""What an attack would bring its maker if it succeeded, found by trying it on a copy."""

from game.rules.core.structure import Arrow
from game.rules.inwo import destruction, goals, moving, vacancies
from game.rules.inwo.state import State
from game.rules.inwo.state_parts import NOBODY


def attack_would_win(state: State) -> bool:
    """Whether its maker would then meet a goal that this state knows of, and does not yet."""
    attack = state.current_attack
    too_early = state.turn.round < 2 and not state.solo  # N21.3
    if attack.seat == NOBODY or too_early or state.card(attack.target).kind != "group":
        return False
    return goals.has_won(after_success(state), attack.seat) and not goals.has_won(
        state, attack.seat
    )


def after_success(state: State) -> State:
    """The table once the attack under way has taken or destroyed its target."""
    attack, trial = state.current_attack, state.copy()
    trial.attack = trial.roll = None
    if attack.kind == "control" and (arrow := _place_for_capture(state)):
        moving.seat_group(trial, attack.target, arrow)
    elif attack.kind in ("destroy", "assassination") or attack.margin:
        destruction.destroy(trial, attack.target, attack.seat)
    return trial


def _place_for_capture(state: State) -> Arrow | None:
    attack = state.current_attack
    arrows = vacancies.open_arrows(state, attack.seat, attack.target)
    return next((each for each in arrows if attack.leader in ("", each.master)), None)
