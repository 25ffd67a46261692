"""Effects on the steps of a turn: draws, takeovers, and the turn itself (N4.11, P5)."""

from game.rules.core.decisions import Reason
from game.rules.core.engine import Step, push
from game.rules.inwo import vacancies
from game.rules.inwo.effects.deed import Handler, afterwards
from game.rules.inwo.grammar import Effect
from game.rules.inwo.state import State
from game.rules.inwo.state_parts import NOBODY, Draft, Viewpoint
from game.rules.inwo.survey import Survey
from game.rules.inwo.vocabulary import Kind


def _is_starting(survey: Survey, _effect: Effect, at: Viewpoint) -> bool:
    return survey.state.shared_turns or at.rival == survey.state.turn.seat


def _can_be_summoned(survey: Survey, effect: Effect, at: Viewpoint) -> bool:
    """Once a game, and never an Illuminati like the one named."""
    state, victim = survey.state, survey.state.players[at.rival]
    exempt = effect.like and survey.matches(effect.like, victim.illuminati, at)
    before = state.card(at.source).name in victim.suffered_once
    return _is_starting(survey, effect, at) and not (exempt or before)


def _deny_turn(state: State, _effect: Effect, made: Draft) -> None:
    rival = made.at.rival
    state.players[rival].suffered_once += (state.card(made.at.source).name,)
    state.turn.note(rival, "no_acting", "no_takeover")
    if state.shared_turns:
        state.turn.note(rival, "no_claim")


def _deny_draw(state: State, _effect: Effect, _made: Draft) -> None:
    place = state.last_step("take_card")
    state.steps[place] = state.steps[place]._replace(number=1)


def _undo_takeover(state: State, effect: Effect, _made: Draft) -> None:
    turn = state.turn
    turn.resting, turn.takeover = (*turn.resting, turn.takeover), ""
    place = state.last_step("taken_over")
    if effect.kind == "undo_takeover":
        state.steps[place] = state.steps[place]._replace(name="takeover", card="")


def _second_takeover(state: State, _effect: Effect, made: Draft) -> None:
    seat = made.at.seat
    afterwards(state, Step("takeover", using="second", seat=seat), Step("cut_short", seat=seat))


def _second_takeover_refusal(survey: Survey, _effect: Effect, at: Viewpoint) -> Reason | None:
    state = survey.state
    if not state.turn.noted(at.seat, "took_over"):
        return Reason("no_first_takeover")
    return None if vacancies.open_arrows(state, at.seat) else Reason("structure_full")


def _seize_turn(state: State, _effect: Effect, made: Draft) -> None:
    state.turn.seized_by = made.at.seat


def _seize_refusal(survey: Survey, _effect: Effect, _at: Viewpoint) -> Reason | None:
    turn = survey.state.turn
    return None if turn.seized_by == turn.put_off == NOBODY else Reason("not_now")


def _forgo_refusal(survey: Survey, _effect: Effect, at: Viewpoint) -> Reason | None:
    return Reason("drew_group") if survey.state.turn.noted(at.seat, "drew_group") else None


def _end_turn(state: State, effect: Effect, made: Draft) -> None:
    if effect.whose != "own" or made.at.seat == state.turn.seat:
        cut_short(state, state.turn.seat)


def cut_short(state: State, seat: int) -> None:
    """N4.11, P5"""
    for each in [seat] if state.shared_turns else state.in_order(0):
        state.turn.note(each, "no_claim")
    state.turn.note(seat, "no_acting")


def _reward(state: State, effect: Effect, made: Draft) -> None:
    """A card for the player of each card that fits `who`, or else for whoever rolled."""
    seats = [state.roll.seat] if state.roll else []
    if effect.who:
        seats = [state.controller(card) for card in Survey(state).find(effect.who, made.at)]
    drawing = (seat for seat in seats if seat != NOBODY)
    push(state, *(Step("draw", made.at.source, effect.deck, seat, 1) for seat in drawing))


HANDLERS: dict[Kind, Handler] = {
    "deny_turn": Handler(_deny_turn, fits_rival=_can_be_summoned),
    "deny_plots": Handler(
        lambda state, _, made: state.turn.note(made.at.rival, "no_plots"), fits_rival=_is_starting
    ),
    "end_turn": Handler(_end_turn),
    "deny_draw": Handler(_deny_draw),
    "undo_takeover": Handler(_undo_takeover),
    "deny_takeover": Handler(_undo_takeover),
    "second_takeover": Handler(_second_takeover, _second_takeover_refusal),
    "seize_turn": Handler(_seize_turn, _seize_refusal),
    "forgo_groups": Handler(
        lambda state, _, made: state.turn.note(made.at.seat, "no_groups"), _forgo_refusal
    ),
    "reward": Handler(_reward),
}
