"""The answer to a Special, and what comes of it (C9.6, C9.7, C12.11)."""

from game.rules.classic import specials
from game.rules.classic.rivals import windows
from game.rules.classic.state import State, Use
from game.rules.core.decisions import DONE, Choice, Decision
from game.rules.core.engine import Question, Rulebook, Step, finish, push
from game.rules.core.events.classic import SpecialVoided


def _ask_answer(state: State, step: Step) -> Decision:
    made = state.pending[-1]
    possible = not made.voided and specials.may_be_held(state, "cancel_special")
    able = [seat for seat in windows.holders(state, step.seat) if possible and seat != made.seat]
    return windows.ask(step, "answer", able, lambda seat: specials.offers(state, "answer", seat))


def _take_effect(state: State, _step: Step) -> None:
    made, state.pending = state.pending[-1], state.pending[:-1]
    if made.voided:
        state.emit(SpecialVoided(event="special_voided", card=made.cards[0]))
        if made.purpose == "abolish":
            push(state, Step("second_discard", seat=made.seat))
    elif made.purpose == "text":
        specials.take_effect(state, made)
    else:
        specials.set_privilege(state, privileged=made.purpose == "privilege")


def _ask_second_discard(state: State, step: Step) -> Decision:
    offers = tuple(Choice("discard", card) for card in state.players[step.seat].hand)
    return Decision("second_discard", (step.seat,), (DONE, *offers))


def _discard_again(state: State, step: Step, choice: Choice) -> None:
    state.steps.pop()
    specials.use(state, Use((choice.card,), step.seat, "abolish"))


RULES: Rulebook[State] = {
    "answer": Question(_ask_answer, windows.ANSWERS),
    "take_effect": _take_effect,
    "second_discard": Question(_ask_second_discard, {"done": finish, "discard": _discard_again}),
}
