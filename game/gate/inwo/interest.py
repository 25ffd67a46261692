"""Whether a window is worth stopping a person for."""

from collections.abc import Collection, Sequence

from game.gate.inwo import stakes
from game.gate.inwo.standings import claim_holds
from game.rules.core import sums
from game.rules.core.decisions import Choice, Decision
from game.rules.core.verbs import DecisionKind, Verb
from game.rules.inwo import attack_strength, goals, joining, windows
from game.rules.inwo.rivals import order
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
    attack = public.current_attack
    if any(each.verb == "play" for each in useful(public, face_down, seat)):
        return True
    if attack.stage == "declare" and attack.leader:  # its aid has just been chosen
        return False
    return _tokens_sway(public, face_down.choices, seat, "aid" if seat == attack.seat else "oppose")


def has_nothing_to_say(view: State, decision: Decision, seat: int) -> bool:
    """For somebody whose being asked, or not, is seen by nobody else."""
    if decision.moment == "claim":
        return not view.pending and _needs_no_answer_to_the_claims(view, decision, seat)
    if decision.moment == "knock":
        return view.turn.seat == seat or not _is_a_last_chance(view, decision, seat)
    offers, attack = useful(view, decision, seat), view.attack
    if not (offers and attack and decision.kind in ("attack", "rolled")):
        return not offers
    if attack.seat == seat:
        return attack.stage == "initiation"
    if seat != view.controller(attack.target) and stakes.stops_a_win(view):
        return False
    if not sums.chance(attack_strength.needed(Survey(view), attack)):
        return True
    # Tokens that leave a Disaster as likely may still keep it from destroying the Place.
    could_soften_it = attack.margin and seat == view.controller(attack.target)
    if not could_soften_it and _has_only_idle_tokens(view, offers, seat):
        return not stakes.game_hangs_on_it(view)
    nearest = max(
        each.share for each in goals.standing(view, attack.seat) if not each.goal.discount
    )
    matters = view.structure_of(attack.target) or nearest >= _WORTH_STOPPING
    return not (matters or any(each.verb == "agents" for each in offers))


def _needs_no_answer_to_the_claims(view: State, decision: Decision, seat: int) -> bool:
    """A hidden Goal card may save one that seems to fail, so whoever could play more is asked."""
    claimants = view.turn.claimants
    if seat in claimants:
        return claimants == [seat]
    return not (decision.offers("play") or any(claim_holds(view, each) for each in claimants))


def _is_a_last_chance(view: State, decision: Decision, seat: int) -> bool:
    """As a rival's turn ends. What can be played at any time can otherwise wait for a better one.

    It cannot if the tokens that pay for it are about to be replaced. A win is no reason to hurry,
    as everybody is asked when it is claimed.
    """
    plays = [windows.play_of(view, each) for each in decision.offers("play")]
    if view.shared_turns or not plays or any("any" not in each.when for each in plays):
        return bool(plays)
    return order.next_seat(view) == seat and any(each.costs_tokens for each in plays)


def _has_only_idle_tokens(view: State, offers: list[Choice], seat: int) -> bool:
    """All of them together, on either side, would leave the odds as they are."""
    if any(each.verb not in ("aid", "oppose") for each in offers):
        return False
    return not any(_tokens_sway(view, offers, seat, side) for side in ("aid", "oppose"))


def _tokens_sway(view: State, offers: Sequence[Choice], seat: int, side: joining.Side) -> bool:
    survey, attack = Survey(view), view.current_attack
    before = sums.chance(attack_strength.needed(survey, attack))
    for offer in offers:
        if offer.verb == side:
            attack = joining.with_support(attack, offer.card, side, seat)
    return sums.chance(attack_strength.needed(survey, attack)) != before
