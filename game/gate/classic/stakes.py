"""What a classic attack would settle."""

from collections.abc import Sequence
from typing import get_args

from game.gate.outline import Outline
from game.gate.sight import Stakes
from game.rules.classic import zones
from game.rules.classic.cards import AttackKind
from game.rules.classic.modifiers import attack_terms
from game.rules.classic.rivals import ending
from game.rules.classic.servants import ending as solo_ending
from game.rules.classic.servants import threat
from game.rules.classic.state import Attack, State
from game.rules.core import branches, sums
from game.rules.core.decisions import Choice
from game.rules.core.engine import Step


def needed(view: State, attack: Attack) -> int:
    return sums.needed((threat.terms if attack.by_servants else attack_terms)(view, attack))


def of_attack(view: State, attack: Attack) -> Stakes:
    return _at_odds(view, attack, sums.chance(needed(view, attack)))


def of_outline(view: State, outline: Outline) -> Stakes | None:
    """None if the target is not on this table yet."""
    target = outline.target
    if not (view.owner(target) or target in view.pool):
        return None
    if outline.seat is None:
        # Whichever Group leads the Servants, it is one more for their pile.
        lead = next((card for card in view.pool if card != target), "")
        return _at_odds(view, threat.attack_on(view, target, lead), outline.odds)
    kind = next(each for each in get_args(AttackKind) if each == outline.kind)
    return _at_odds(view, Attack(kind, outline.attacker, target), outline.odds)


def _at_odds(view: State, attack: Attack, odds: float) -> Stakes:
    owner, defender = view.owner(attack.target), view.seat_of(attack.target)
    after = _after_success(view, attack)
    stops = (
        defender is not None and meets_a_goal(view, defender) and not meets_a_goal(after, defender)
    )
    return Stakes(
        attacker=None if attack.by_servants else view.turn.seat,
        defender=defender,
        groups=tuple(owner.structure.branch(attack.target)) if owner else (attack.target,),
        odds=odds,
        wins=_servants_win(after, stops) if attack.by_servants else _mover_wins(after),
        stops_a_win=stops,
    )


def would_win(view: State, attack: Attack) -> bool:
    """For an attack by a player."""
    return _mover_wins(_after_success(view, attack))


def spends_a_win(view: State, seat: int, payments: Sequence[Choice]) -> bool:
    """Whether a seat meets a goal only as long as it keeps this money."""
    if not (payments and meets_a_goal(view, seat)):
        return False
    trial = view.copy()
    for each in payments:
        trial.money |= {each.card: trial.treasury(each.card) - each.amount}
    return not meets_a_goal(trial, seat)


def meets_a_goal(view: State, seat: int) -> bool:
    if view.solo:
        return any(each.met for each in solo_ending.standing(view))
    return ending.has_won(view, seat)


def _mover_wins(after: State) -> bool:
    seat = after.turn.seat
    return meets_a_goal(after, seat) or (not after.solo and after.in_order(0) == [seat])


def _servants_win(after: State, stops_a_win: bool) -> bool:
    """S4.1, S4.3"""
    last_turn = solo_ending.turns_left(after) <= 0
    return solo_ending.room_on_pile(after) < 0 or (last_turn and stops_a_win)


def _after_success(view: State, attack: Attack) -> State:
    """Captured Groups wait aside, where they count as if each had found room."""
    trial, target = view.copy(), attack.target
    owner = trial.owner(target)
    if attack.by_servants:
        for card in filter(None, (target, attack.lead)):
            zones.remove_group(trial, card, "pile", "devoured")
    elif attack.kind == "control":
        taken = branches.pick_up(owner, target) if owner else {target: branches.Hook("", "ahead")}
        trial.active.aside |= taken
        trial.money |= {card: trial.treasury(card) // 2 for card in taken}  # C10.8
    elif attack.kind == "neutralize":
        zones.remove_group(trial, target, "pool", "neutralized")
    else:
        trial.active.destroyed += 1
        zones.remove_group(trial, target, "dead", "destroyed")
    if owner and not (trial.solo or owner.structure.groups):
        ending.eliminate(trial, Step("eliminations"))
        if owner.out:  # C13.6
            trial.active.destroyed += 1
    return trial
