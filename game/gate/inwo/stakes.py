"""What an INWO attack would settle."""

from game.gate.sight import Stakes
from game.rules.core import sums
from game.rules.inwo import attack_strength, destruction, goals, prospects
from game.rules.inwo.state import State
from game.rules.inwo.state_parts import NOBODY
from game.rules.inwo.survey import Survey


def of_attack(view: State) -> Stakes | None:
    attack = view.attack
    if not attack:
        return None
    structure, defender = view.structure_of(attack.target), view.controller(attack.target)
    return Stakes(
        attacker=None if attack.seat == NOBODY else attack.seat,
        defender=None if defender == NOBODY else defender,
        groups=tuple(structure.branch(attack.target)) if structure else (attack.target,),
        odds=sums.chance(attack_strength.needed(Survey(view), attack)),
        wins=prospects.attack_would_win(view),
        stops_a_win=structure is not None and _stops_a_win(view, defender),
    )


def _stops_a_win(view: State, defender: int) -> bool:
    attack = view.current_attack
    if view.card(attack.target).kind != "group" or not goals.has_won(view, defender):
        return False
    after = view.copy()
    after.attack = after.roll = None
    if attack.kind == "disaster" and not attack.margin:
        after.devastated += (attack.target,)
    elif attack.by_copy:
        destruction.destroy(after, attack.target, NOBODY)
    else:
        after = prospects.after_success(view)
    return not goals.has_won(after, defender)
