"""What an INWO attack would settle."""

from typing import get_args

from game.gate.outline import Outline
from game.gate.sight import Stakes
from game.rules.inwo import attack_strength, destruction, goals, prospects
from game.rules.inwo.joining import Side
from game.rules.inwo.rivals import order
from game.rules.inwo.state import State
from game.rules.inwo.state_parts import NOBODY, Attack
from game.rules.inwo.survey import Survey
from game.rules.inwo.vocabulary import AttackKind


def of_attack(view: State) -> Stakes | None:
    attack = view.attack
    if not attack:
        return None
    return _at_odds(view, attack_strength.chance(Survey(view), attack))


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
    must_hold = view.options.hold_to_win and attack.seat in view.in_order(0)
    return Stakes(
        attacker=None if attack.seat == NOBODY else attack.seat,
        defender=None if defender == NOBODY else defender,
        groups=tuple(structure.branch(attack.target)) if structure else (attack.target,),
        odds=odds,
        wins=prospects.attack_would_win(view),
        stops_a_win=stops_a_win(view),
        turns_to_hold=order.turns_before(view, attack.seat) + 1 if must_hold else 0,
    )


def game_hangs_on_it(view: State) -> bool:
    return prospects.attack_would_win(view) or stops_a_win(view)


def onlookers_side(view: State) -> Side:
    """Against whichever party would win first. An attacker who must hold a goal comes last."""
    wins_at_once = not view.options.hold_to_win and prospects.attack_would_win(view)
    return "aid" if _is_on_a_winner(view) and not wins_at_once else "oppose"


def _is_on_a_winner(view: State) -> bool:
    target = view.current_attack.target
    is_held = view.structure_of(target) is not None and view.card(target).kind == "group"
    return is_held and goals.has_won(view, view.controller(target))


def stops_a_win(view: State) -> bool:
    if not _is_on_a_winner(view):
        return False
    attack = view.current_attack
    defender = view.controller(attack.target)
    after = view.copy()
    after.attack = after.roll = None
    if attack.kind == "disaster" and not attack.margin:
        after.devastated += (attack.target,)
    elif attack.by_copy:
        destruction.destroy(after, attack.target, NOBODY)
    else:
        after = prospects.after_success(view)
    return not goals.has_won(after, defender)
