"""What an INWO attack would settle."""

from game.gate.sight import Stakes
from game.rules.core import sums
from game.rules.inwo import attack_strength, prospects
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
        wins=attack.seat != NOBODY and prospects.attack_would_win(view),
    )
