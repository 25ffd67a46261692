"""Whether a window is worth stopping a person for."""

from collections.abc import Collection

from game.gate.inwo import stakes
from game.rules.core import sums
from game.rules.core.decisions import Choice, Decision
from game.rules.core.verbs import DecisionKind, Verb
from game.rules.inwo import attack_strength, goals, joining, windows
from game.rules.inwo.state import State
from game.rules.inwo.survey import Survey

WINDOWS: tuple[DecisionKind, ...] = ("attack", "rolled", "response")
_ANSWERS: tuple[Verb, ...] = ("play", "aid", "oppose", "agents", "withdraw", "cancel")
_WORTH_STOPPING = 0.75
# The moments that a room is always given time to answer.
_WEIGHTY = ("attack", "announced", "acting", "rolled", "rival_takeover", "claim")


def is_involved(view: State, decision: Decision, seat: int) -> bool:
    """A win at stake concerns everybody; an attack, its two sides; a play, its victim."""
    if decision.moment == "claim":
        return True
    if attack := view.attack:
        is_a_party = seat in (attack.seat, view.controller(attack.target))
        return is_a_party or stakes.game_hangs_on_it(view)
    aims = (each.at for each in view.pending)
    return any(seat in (at.seat, at.rival, *map(view.controller, at.cards)) for at in aims)


def decides_the_game(public: State, decision: Decision) -> bool:
    if decision.moment == "claim":
        return True
    is_open = decision.moment in ("attack", "rolled")
    return is_open and public.attack is not None and stakes.game_hangs_on_it(public)


def is_at_stake(public: State, decision: Decision) -> bool:
    """For a room, which must learn nothing from whether the table stops."""
    if decision.moment == "supported":
        return stakes.game_hangs_on_it(public)
    return decision.moment in _WEIGHTY


def is_aimed_at_somebody(public: State, decision: Decision) -> bool:
    """Whether a seat that is waited for, and not its maker, suffers what is under way."""
    maker = public.attack.seat if public.attack else decision.owner
    return any(is_involved(public, decision, seat) for seat in decision.seats if seat != maker)


def opposed_by_a_bot(public: State, decision: Decision, people: Collection[int]) -> int | None:
    """The person whose attack a bot has weakened, and who may still answer that."""
    attack = public.attack
    if not (attack and decision.kind == "attack"):
        return None
    opposers = {each.seat for each in attack.supports if each.side == "oppose"}
    may_answer = attack.seat in people and attack.seat in decision.seats
    return attack.seat if may_answer and opposers.difference(people) else None


def useful(view: State, decision: Decision, seat: int) -> list[Choice]:
    """The offers that could change what is going on, and are not merely legal now."""
    offers, attack = [each for each in decision.choices if each.verb in _ANSWERS], view.attack
    if attack and decision.kind == "rolled" and attack.rolled:
        return [each for each in offers if windows.helps_after_roll(Survey(view), seat, each)]
    if attack and decision.kind == "attack":
        return [each for each in offers if windows.bears_on_attack(view, each)]
    return offers


def can_sway_openly(public: State, face_down: Decision, seat: int) -> bool:
    """Whether what lies on the table could change an attack's odds for one of its two sides."""
    survey, attack = Survey(public), public.current_attack
    if any(each.verb == "play" for each in useful(public, face_down, seat)):
        return True
    if attack.stage == "declare" and attack.leader:  # its aid has just been chosen
        return False
    side: joining.Side = "aid" if seat == attack.seat else "oppose"
    before = sums.chance(attack_strength.needed(survey, attack))
    for offer in face_down.offers(side):
        attack = joining.with_support(attack, offer.card, side, seat)
    return sums.chance(attack_strength.needed(survey, attack)) != before


def has_nothing_to_say(view: State, decision: Decision, seat: int) -> bool:
    """For somebody whose being asked, or not, is seen by nobody else."""
    if decision.moment == "claim":
        return view.turn.claimants == [seat] and not view.pending
    if decision.moment == "knock" and view.turn.seat == seat:
        return True
    offers, attack = useful(view, decision, seat), view.attack
    if not (offers and attack and decision.kind in ("attack", "rolled")):
        return not offers
    if attack.seat == seat:
        return attack.stage == "initiation"
    if seat != view.controller(attack.target) and stakes.stops_a_win(view):
        return False
    if not sums.chance(attack_strength.needed(Survey(view), attack)):
        return True
    nearest = max(
        each.share for each in goals.standing(view, attack.seat) if not each.goal.discount
    )
    matters = view.structure_of(attack.target) or nearest >= _WORTH_STOPPING
    return not (matters or any(each.verb == "agents" for each in offers))
