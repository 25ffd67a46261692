"""What a classic attack would settle."""

from game.gate.sight import Stakes
from game.rules.classic.modifiers import attack_terms
from game.rules.classic.servants import threat
from game.rules.classic.state import State
from game.rules.core import sums


def of_attack(view: State) -> Stakes | None:
    attack = view.attack
    if not (attack and attack.target):
        return None
    terms = (threat.terms if attack.by_servants else attack_terms)(view, attack)
    owner = view.owner(attack.target)
    return Stakes(
        attacker=None if attack.by_servants else view.turn.seat,
        defender=view.seat_of(attack.target),
        groups=tuple(owner.structure.branch(attack.target)) if owner else (attack.target,),
        odds=sums.chance(sums.needed(terms)),
    )
