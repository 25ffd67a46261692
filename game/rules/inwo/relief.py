"""Ending a Devastation with actions worth three times the Place's printed Power (N13.7)."""

from game.rules.core.decisions import CANCEL, Choice, Decision, Reason
from game.rules.core.engine import Question, Rulebook, Step, push
from game.rules.core.events.inwo import AppealFailed
from game.rules.inwo import (
    card_numbers,
    destruction,
    durations,
    privilege,
    tokens,
    triggers,
    undertakings,
)
from game.rules.inwo.card_numbers import Purpose
from game.rules.inwo.state import State, window
from game.rules.inwo.state_parts import Draft, Undertaking, Viewpoint
from game.rules.inwo.survey import Survey

_FACTOR = 3
_RELIEVING = Purpose(("action", "relief"))
APPEAL = Choice("appeal")


def due(state: State, place: str) -> int:
    return _FACTOR * state.card(place).power


def worth(survey: Survey, card: str) -> int:
    return card_numbers.for_purpose(survey, card, "power", _RELIEVING)


def _may_help(survey: Survey, seat: int) -> bool:
    """A seat that is kept out of an attack cannot sway it by Relief (N14.2)."""
    kept_out = privilege.is_outsider(survey, seat) or privilege.is_shut_out(survey.state, seat)
    state = survey.state
    return not kept_out and (state.shared_turns or not state.turn.noted(seat, "no_acting"))


def _ready_to_help(survey: Survey, seat: int) -> list[str]:
    cards = tokens.ready(survey.state, survey.state.players[seat].structure.nodes)
    return cards if cards and _may_help(survey, seat) else []


def _helpers(survey: Survey, seat: int) -> list[str]:
    return [card for card in _ready_to_help(survey, seat) if worth(survey, card)]


def refusal(survey: Survey, place: str, seat: int = 0) -> Reason | None:
    """Rivals may be asked to make up what a seat lacks."""
    state, needed = survey.state, due(survey.state, place)
    if destruction.is_beyond_relief(state, place):
        return Reason("relief_barred", place)
    raised = 0
    for each in (seat, *state.rivals_of(seat)):
        raised += sum(worth(survey, card) for card in _ready_to_help(survey, each))
        if not raised:  # it must give something itself
            break
        if raised >= needed:
            return None
    return Reason("relief_short", place, needed)


def offers(survey: Survey, seat: int = 0) -> list[Choice]:
    state = survey.state
    if not state.devastated:
        return []
    places = (card for card in state.devastated if state.structure_of(card))
    return [Choice("relief", place) for place in places if refusal(survey, place, seat) is None]


def begin(state: State, step: Step, choice: Choice) -> None:
    state.draft = Draft(Viewpoint(choice.card, step.seat), 0, stage="pay", paid=((),))
    push(state, Step("relief", choice.card, seat=step.seat, owner=step.seat))


def _yet_to_ask(state: State, step: Step) -> list[int]:
    seats = state.in_order(step.owner)
    return [seat for seat in seats[seats.index(step.seat) + 1 :] if _helpers(Survey(state), seat)]


def _ask(state: State, step: Step) -> Decision:
    """Nothing is spent until there is enough. A rival who is asked can only pass the hat on."""
    assert state.draft is not None
    payers = state.draft.payers
    able = (card for card in _helpers(Survey(state), step.seat) if card not in payers)
    pay = [Choice("pay", card) for card in able]
    if step.seat != step.owner:
        return state.ask("appeal", APPEAL, *pay, card=step.card, seat=step.seat)
    appeal = [APPEAL] if payers and _yet_to_ask(state, step) else []
    return state.ask("relief", *pay, CANCEL, *appeal, card=step.card, seat=step.seat)


def _give_up(state: State, _step: Step, _choice: Choice) -> None:
    state.steps.pop()
    state.draft = None


def _appeal(state: State, step: Step, choice: Choice) -> None:
    if others := _yet_to_ask(state, step):
        state.steps[-1] = step._replace(seat=others[0])
    else:
        _give_up(state, step, choice)
        state.emit(AppealFailed(event="appeal_failed", card=step.card))


def _pay(state: State, step: Step, choice: Choice) -> None:
    assert state.draft is not None
    payers, survey = (*state.draft.payers, choice.card), Survey(state)
    state.draft = state.draft._replace(paid=(payers,))
    if sum(worth(survey, card) for card in payers) < due(state, step.card):
        return
    _give_up(state, step, choice)
    state.reopen_window()
    relief = Undertaking("relief", step.owner, payers, step.card)
    undertakings.announce(state, relief, Step("relief_paid", step.card, seat=step.owner))


def _send(state: State, step: Step) -> None:
    """It fails if the actions that were not cancelled fall short."""
    payers, survey = undertakings.conclude(state), Survey(state)
    enough = payers and sum(worth(survey, card) for card in payers) >= due(state, step.card)
    for card in payers if enough else ():
        push(state, *triggers.due(state, "relief", state.controller(card), card))
    durations.end_action(state, payers)
    if enough:
        give(state, step.card, step.seat)


def give(state: State, place: str, seat: int) -> None:
    """Rivals may spoil it first."""
    if state.solo:
        destruction.relieve(state, place)
    elif place in state.devastated:
        push(state, window("relief", place, seat), Step("relieved", place))


def _arrive(state: State, step: Step) -> None:
    if not destruction.is_beyond_relief(state, step.card):
        destruction.relieve(state, step.card)


RULES: Rulebook[State] = {
    "relief": Question(_ask, {"pay": _pay, "cancel": _give_up, "appeal": _appeal}),
    "relief_paid": _send,
    "relieved": _arrive,
}
