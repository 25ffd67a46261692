"""Ending a Devastation with actions worth three times the Place's printed Power (N13.7)."""

from game.rules.core.decisions import CANCEL, Choice, Decision, Reason
from game.rules.core.engine import Question, Rulebook, Step, push
from game.rules.inwo import destruction, durations, tokens, triggers, values
from game.rules.inwo.records import Draft, Viewpoint
from game.rules.inwo.state import State
from game.rules.inwo.survey import Survey
from game.rules.inwo.values import Purpose

_FACTOR = 3


def due(state: State, place: str) -> int:
    return _FACTOR * state.card(place).power


def worth(survey: Survey, card: str) -> int:
    return values.for_purpose(survey, card, "power", Purpose(("action", "relief")))


def _helpers(survey: Survey) -> list[str]:
    state = survey.state
    return [c for c in state.active.structure.nodes if tokens.free(state, c) and worth(survey, c)]


def refusal(survey: Survey, place: str) -> Reason | None:
    needed = due(survey.state, place)
    if sum(worth(survey, card) for card in _helpers(survey)) < max(needed, 1):
        return Reason("relief_short", place, needed)
    return None


def offers(survey: Survey) -> list[Choice]:
    state = survey.state
    places = (card for card in state.devastated if card in state.active.structure)
    return [Choice("relief", place) for place in places if refusal(survey, place) is None]


def begin(state: State, _step: Step, choice: Choice) -> None:
    state.draft = Draft(Viewpoint(choice.card, state.turn.seat), 0, stage="pay", paid=((),))
    push(state, Step("relief", choice.card))


def _ask(state: State, step: Step) -> Decision:
    assert state.draft is not None
    others = (card for card in _helpers(Survey(state)) if card not in state.draft.payers)
    return state.ask("relief", *(Choice("pay", card) for card in others), CANCEL, card=step.card)


def _give_up(state: State, _step: Step, _choice: Choice) -> None:
    state.steps.pop()
    state.draft = None


def _pay(state: State, step: Step, choice: Choice) -> None:
    assert state.draft is not None
    payers, survey = (*state.draft.payers, choice.card), Survey(state)
    state.draft = state.draft._replace(paid=(payers,))
    if sum(worth(survey, card) for card in payers) < due(state, step.card):
        return
    _give_up(state, step, choice)
    for card in payers:
        tokens.spend(state, card)
        push(state, *triggers.due(state, "relief", state.turn.seat, card))
    destruction.relieve(state, step.card)
    durations.end_action(state, payers)


RULES: Rulebook[State] = {"relief": Question(_ask, {"pay": _pay, "cancel": _give_up})}
