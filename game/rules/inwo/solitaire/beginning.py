"""A turn begins: tokens, and the two cards turned up (L2.1, L2.2)."""

from game.rules.core.decisions import Choice, Decision, offered
from game.rules.core.engine import Question, Rulebook, Step, push
from game.rules.core.events import BANK
from game.rules.core.events.common import TurnStarted
from game.rules.inwo import durations, token_step, tokens, triggers
from game.rules.inwo.solitaire import useful_plots
from game.rules.inwo.solitaire.choosing import ONE_OF_TWO
from game.rules.inwo.state import State, window
from game.rules.inwo.state_fields import Turn
from game.rules.inwo.survey import Survey

_BEFORE_THE_CARDS = (Step("tokens"), Step("start"))
_AFTER_THE_CARDS = (Step("main"), Step("turn"), Step("end"))
_ONE_OF_EACH = (
    Step("look", using="plots"),
    Step("look", using="groups"),
    Step("turned", using="flip"),
    Step("deal_plot"),
)
_TWO_OF_EACH = (
    *[Step("look", using="plots")] * 2,
    *[Step("look", using="groups", number=ONE_OF_TWO)] * 2,
    Step("turned", using="flip"),
    Step("two_plots"),
    *[Step("deal_plot")] * 2,
)


def steps(state: State) -> tuple[Step, ...]:
    cards = _TWO_OF_EACH if state.options.choices else _ONE_OF_EACH
    return (*_BEFORE_THE_CARDS, *cards, *_AFTER_THE_CARDS)


def open_turn(state: State) -> None:
    state.turn = Turn(state.turn.number + 1, round=state.turn.number + 1)
    state.emit(TurnStarted(event="turn_started", turn=state.turn.number))


def _round(state: State, _step: Step) -> None:
    open_turn(state)
    durations.renew(state, state.turn.seat)
    push(state, *steps(state))


def _hand_out_tokens(state: State, step: Step) -> None:
    """Tokens that abilities give come on top of the two (L2.8b)."""
    if token_step.is_put_off(state, step):
        return
    survey, player = Survey(state), state.active
    for card in player.in_play:
        due = tokens.extra(survey, card)
        if card == player.illuminati:
            due += 1
        if due > 0 and not survey.has("no_income", card):
            tokens.give_income(survey, card, min(due, tokens.room(survey, card)))
    if _receivers(state):
        push(state, Step("token"))


def _receivers(state: State) -> list[str]:
    survey, player = Survey(state), state.active
    return [card for card in player.in_play[1:] if tokens.income(survey, card)]


def _ask_token(state: State, _step: Step) -> Decision:
    return state.ask("token", *(offered("token", card) for card in _receivers(state)))


def _place_token(state: State, _step: Step, choice: Choice) -> None:
    state.steps.pop()
    tokens.move(state, BANK, choice.card, "income")


def _start(state: State, _step: Step) -> None:
    token_step.close(state, state.turn.seat)
    if state.options.useful_plots:
        useful_plots.bring_up_suited(state)
    seat = state.turn.seat
    opening = triggers.due(state, "opening", seat)
    push(state, *opening, *triggers.due(state, "start", seat), window("start", "", seat))


RULES: Rulebook[State] = {
    "round": _round,
    "tokens": _hand_out_tokens,
    "token": Question(_ask_token, {"token": _place_token}),
    "start": _start,
}
