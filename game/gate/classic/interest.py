"""Whether a window is worth stopping people for."""

from game.gate.classic import stakes
from game.rules.classic import specials
from game.rules.classic.rivals import contest, ending
from game.rules.classic.state import State
from game.rules.core import sums
from game.rules.core.decisions import Choice, Decision

_BIG_BRANCH = 3


def parties(view: State) -> set[int | None]:
    return {view.turn.seat, contest.defender(view) if view.attack else None}


def decides_the_game(public: State, decision: Decision) -> bool:
    if decision.kind == "last_call":
        return any(ending.has_won(public, seat) for seat in public.in_order(0))
    attack = public.attack
    if attack is None or (decision.kind == "rolled" and not _has_succeeded(public)):
        return False
    return stakes.would_win(public, attack)


def is_at_stake(public: State, decision: Decision) -> bool:
    """For a room, which must learn nothing from whether the table stops."""
    if decision.kind in ("answer", "spending", "income") or decides_the_game(public, decision):
        return True
    if decision.kind == "rival_turn":  # only those who hold a Special are waited for
        return any(seat != public.turn.seat for seat in decision.seats)
    if decision.kind != "rolled":
        return False
    return _has_succeeded(public) or contest.defender(public) is not None


def has_something_to_say(view: State, decision: Decision, seat: int) -> bool:
    """For somebody whose being asked, or not, is seen by nobody else."""
    plays = decision.offers("play")
    if decision.kind == "rolled":
        is_unwelcome = _has_succeeded(view) != (seat == view.turn.seat)
        return is_unwelcome and any(_could_overturn(view, play) for play in plays)
    if decision.kind == "spending":
        can_act = any(choice.verb in ("pay", "play", "abolish") for choice in decision.choices)
        if seat in parties(view) or _could_hinder(view, decision):
            return True
        return can_act and _concerns_onlookers(view)
    if decision.kind == "last_call":
        return bool(plays)
    return any(specials.refusal(view, play.card, "open", seat) for play in plays)


def _has_succeeded(view: State) -> bool:
    return sums.succeeds(view.current_attack.roll, view.current_attack.needed)


def _could_overturn(view: State, play: Choice) -> bool:
    attack = view.current_attack
    if new_roll := view.card(play.card).ability("set_roll"):
        return sums.succeeds(new_roll.amount, attack.needed) != _has_succeeded(view)
    return play.target in (attack.lead, attack.target)


def _could_hinder(view: State, decision: Decision) -> bool:
    """Money that would lower the chance is also something to bargain with."""
    needed = stakes.needed(view, view.current_attack)
    most = max((offer.amount for offer in decision.offers("pay")), default=0)
    return sums.chance(needed - most) < sums.chance(needed)


def _concerns_onlookers(view: State) -> bool:
    at_stake = stakes.of_attack(view, view.current_attack)
    return at_stake.wins or at_stake.stops_a_win or len(at_stake.groups) >= _BIG_BRANCH
