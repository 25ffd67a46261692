"""Who may act in an attack at all (N14, N2.8)."""

from game.rules.inwo import shields
from game.rules.inwo.grammar import ALWAYS
from game.rules.inwo.state import State
from game.rules.inwo.survey import Survey


def is_privileged(survey: Survey) -> bool:
    attack = survey.attack
    if attack is None or attack.opened or not survey.in_force("privilege"):
        return False
    claimed = any(
        force.effect.during == ALWAYS or survey.meets(force.effect.during, attack, force.at)
        for force in survey.in_force("privilege")
    )
    return claimed and not survey.has("unprivileged", attack.target)


def is_outsider(survey: Survey, seat: int) -> bool:
    """Whether a Privilege keeps a seat out, as it does until the dice are down (N14.2, N14.4)."""
    attack = survey.attack
    if attack is None or attack.rolled or not is_privileged(survey):
        return False
    return seat not in (attack.seat, survey.state.controller(attack.target), *attack.admitted)


def is_guest(survey: Survey, card: str) -> bool:
    """A Group that the Privilege itself lets in."""
    return survey.has("privilege", card)


def keeps_out(survey: Survey, card: str) -> bool:
    """Whether a Privilege keeps a Group from joining."""
    outside = is_privileged(survey) and is_outsider(survey, survey.state.controller(card))
    return outside and not is_guest(survey, card)


def is_shut_out(state: State, seat: int) -> bool:
    """Whether no card at all could get a seat in."""
    attack = state.attack
    if attack is None:
        return False
    return seat in attack.barred or shields.protected(state, attack.seat, seat)


def not_shut_out(state: State, seats: list[int]) -> list[int]:
    attack = state.current_attack
    if not attack.barred and state.players[attack.seat].turns_done:
        return seats
    return [seat for seat in seats if not is_shut_out(state, seat)]
