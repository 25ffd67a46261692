"""Effects that change who may act in an attack, or snatch its prize (N14)."""

from typing import cast

from game.rules.core.decisions import Reason
from game.rules.core.engine import Step
from game.rules.core.events.inwo import Joined, PrivilegeEnded
from game.rules.inwo import attacks, joining, privilege, shields, vacancies, zones
from game.rules.inwo.effects.deed import Handler, afterwards, play_with
from game.rules.inwo.grammar import Effect
from game.rules.inwo.joining import Side
from game.rules.inwo.state import State
from game.rules.inwo.state_parts import NOBODY, Attack, Draft, Support, Viewpoint
from game.rules.inwo.survey import Survey
from game.rules.inwo.vocabulary import Kind

_LEAST_FOR_A_THIRD_PARTY = 3


def _end_privilege(state: State, _effect: Effect, made: Draft) -> None:
    if state.attack:
        state.attack = state.attack._replace(opened=True)
        state.emit(PrivilegeEnded(event="privilege_ended", card=made.at.source))


def _privilege_refusal(survey: Survey, _effect: Effect, _at: Viewpoint) -> Reason | None:
    return None if privilege.is_privileged(survey) else Reason("not_privileged")


def _enter(state: State, _effect: Effect, made: Draft) -> None:
    if attack := state.attack:
        state.attack = attack._replace(admitted=(*attack.admitted, made.at.seat))


def _enter_refusal(survey: Survey, _effect: Effect, at: Viewpoint) -> Reason | None:
    return None if privilege.is_outsider(survey, at.seat) else Reason("not_privileged")


def _bonus_refusal(survey: Survey, effect: Effect, at: Viewpoint) -> Reason | None:
    """A card cannot aid an attack on what is immune to it (N15.5)."""
    state, attack = survey.state, survey.state.attack
    if attack is None or play_with(state, effect, at).lasts != "attack":
        return None
    if shields.reaches(survey, at, attack.target):
        return None
    first_turn = shields.protected(state, state.controller(attack.target), at.seat)
    return Reason("first_turn" if first_turn else "immune", attack.target)


def _sides(survey: Survey, _effect: Effect, at: Viewpoint) -> list[str]:
    """Those that the card could join, were the attack open to all."""
    attack = survey.state.current_attack._replace(opened=True)
    refusals = {
        side: joining.support_refusal(survey.during(attack), attack, at.source, side)
        for side in attacks.side_of(survey.state, at.seat)
    }
    return [side for side, why in refusals.items() if not why or why.code.startswith("needs_")]


def _barge_in(state: State, _effect: Effect, made: Draft) -> None:
    """The token that paid for the play is the one that joins."""
    if attack := state.attack:
        joined = Support(made.at.source, cast("Side", made.at.option), made.at.seat, spent=True)
        state.attack = attack._replace(supports=(*attack.supports, joined))
        state.emit(
            Joined(event="joined", card=joined.card, reason=joined.side, **attacks.describe(state))
        )


def _is_third_party(survey: Survey, _effect: Effect, at: Viewpoint) -> bool:
    state, attack = survey.state, survey.state.current_attack
    parties = (attack.seat, state.controller(attack.target), *attack.barred)
    return len(state.in_order(0)) >= _LEAST_FOR_A_THIRD_PARTY and at.rival not in parties


def _shut_out(state: State, _effect: Effect, made: Draft) -> None:
    """A rival who is named as they try to join keeps those tokens."""
    if not (attack := state.attack):
        return
    rival = made.at.rival
    kept = tuple(each for each in attack.supports if each.seat != rival)
    state.attack = attack._replace(supports=kept, barred=(*attack.barred, rival))
    attacks.refund(state, *(s.card for s in attack.supports if s.seat == rival and s.spent))


def _seize(state: State, _effect: Effect, made: Draft) -> None:
    if state.attack:
        attacks.cancel(state)
    if state.holder(card := made.at.cards[0]) != NOBODY:
        state.turn.takeover = ""
        zones.put(state, card, "uncontrolled", "seized")
        afterwards(state, Step("capture", card, seat=made.at.seat))


def _seize_refusal(survey: Survey, _effect: Effect, at: Viewpoint) -> Reason | None:
    if not vacancies.has_room(survey.state, at.seat, at.cards[0]):
        return Reason("structure_full")
    return joining.ban(survey, Attack("control", at.seat, at.cards[0]))


HANDLERS: dict[Kind, Handler] = {
    "attack_bonus": Handler(refusal=_bonus_refusal),
    "end_privilege": Handler(_end_privilege, _privilege_refusal),
    "enter_privilege": Handler(_enter, _enter_refusal),
    "barge_in": Handler(_barge_in, _privilege_refusal, _sides),
    "shut_out": Handler(_shut_out, fits_rival=_is_third_party),
    "seize": Handler(_seize, _seize_refusal),
}
