"""What a classic attack would settle."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import get_args

from game.gate.moves import Spend
from game.gate.outline import Outline
from game.gate.sight import Stakes
from game.rules.classic import triggers, zones
from game.rules.classic.cards import AttackKind
from game.rules.classic.modifiers import OWN_TREASURY_WORTH, attack_terms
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
    view = after_paying(view, _unpaid(view, outline))
    if outline.seat is None:
        # Whichever Group leads the Servants, it is one more for their pile.
        lead = next((card for card in view.pool if card != target), "")
        return _at_odds(view, threat.attack_on(view, target, lead), outline.odds)
    kind = next(each for each in get_args(AttackKind) if each == outline.kind)
    return _at_odds(view, Attack(kind, outline.attacker, target), outline.odds)


def _unpaid(view: State, outline: Outline) -> list[Spend]:
    """As much of its bribes as is still in the treasuries of this table."""
    owed = Counter[str]()
    for term in outline.bribes:
        (purse,) = term.names
        counts_double = purse == outline.target and term.part == "defence"
        owed[purse] += abs(term.amount) // (OWN_TREASURY_WORTH if counts_double else 1)
    if view.attack and view.attack.target == outline.target:
        for payment in view.attack.payments:
            owed[payment.card] -= payment.amount
    return [Spend(purse, amount) for purse, amount in owed.items() if amount > 0]


def after_paying(view: State, payments: Iterable[Spend | Choice]) -> State:
    trial = view.copy()
    for each in payments:
        trial.money |= {each.card: max(trial.treasury(each.card) - each.amount, 0)}
    return trial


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
        wins=_servants_win(after, stops) if attack.by_servants else _mover_wins(view, after),
        stops_a_win=stops,
    )


def would_win(view: State, attack: Attack) -> bool:
    """For an attack by a player."""
    return _mover_wins(view, _after_success(view, attack))


def spends_a_win(view: State, seat: int, payments: Sequence[Choice]) -> bool:
    """Whether a seat meets a goal only as long as it keeps this money."""
    if not (payments and meets_a_goal(view, seat)):
        return False
    return not meets_a_goal(after_paying(view, payments), seat)


def meets_a_goal(view: State, seat: int) -> bool:
    if view.solo:
        return any(each.met for each in solo_ending.standing(view))
    return ending.has_won(view, seat)


def _mover_wins(before: State, after: State) -> bool:
    """A goal that is met already is none of this attack's doing."""
    seat = after.turn.seat
    is_last_standing = not after.solo and after.in_order(0) == [seat]
    return is_last_standing or (meets_a_goal(after, seat) and not meets_a_goal(before, seat))


def _servants_win(after: State, stops_a_win: bool) -> bool:
    """S4.1, S4.3"""
    left = solo_ending.turns_left(after)
    if left == 1 and solo_ending.success_costs_a_turn(after) and not meets_a_goal(after, 0):
        return True
    return solo_ending.room_on_pile(after) < 0 or (left <= 0 and stops_a_win)


def _after_success(view: State, attack: Attack) -> State:
    """Captured Groups wait aside, where they count as if each had found room."""
    trial, target = view.copy(), attack.target
    owner = trial.owner(target)
    if view.options.rule_cards:  # what they pay may meet a goal of money
        triggers.after_attack(
            trial, attack._replace(needed=sums.HIGHEST_SUCCESS, roll=sums.ROLLS[0])
        )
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
