"""What an INWO attack would settle."""

from typing import get_args

from game.gate.outline import Outline
from game.gate.sight import Stakes
from game.rules.core import sums
from game.rules.inwo import attack_strength, destruction, goals, prospects
from game.rules.inwo.state import State
from game.rules.inwo.state_parts import NOBODY, Attack
from game.rules.inwo.survey import Survey
from game.rules.inwo.vocabulary import AttackKind


def of_attack(view: State) -> Stakes | None:
    attack = view.attack
    if not attack:
        return None
    return _at_odds(view, sums.chance(attack_strength.needed(Survey(view), attack)))


def of_outline(view: State, outline: Outline) -> Stakes:
    kind = next(each for each in get_args(AttackKind) if each == outline.kind)
    seat = NOBODY if outline.seat is None else outline.seat
    is_strike = view.card(outline.attacker).kind == "plot"
    trial = view.copy()
    trial.attack = Attack(
        kind, seat, outline.target, "" if is_strike else outline.attacker, margin=outline.margin
    )
    return _at_odds(trial, outline.odds)


def _at_odds(view: State, odds: float) -> Stakes:
    attack = view.current_attack
    structure, defender = view.structure_of(attack.target), view.controller(attack.target)
    return Stakes(
        attacker=None if attack.seat == NOBODY else attack.seat,
        defender=None if defender == NOBODY else defender,
        groups=tuple(structure.branch(attack.target)) if structure else (attack.target,),
        odds=odds,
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
