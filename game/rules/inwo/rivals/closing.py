"""What both ways of taking turns do as a turn ends."""

from game.rules.core.engine import Rulebook, Step, push
from game.rules.inwo import zones
from game.rules.inwo.effects.turns import cut_short
from game.rules.inwo.state import State, window
from game.rules.inwo.state_parts import NOBODY
from game.rules.inwo.survey import Survey


def _let_failures_go(state: State, _step: Step) -> None:
    """N11.7"""
    tried, state.turn.tried = state.turn.tried, ()
    push(state, *(Step("failure", card) for card in reversed(tried)))


def _fail(state: State, step: Step) -> None:
    """It lies in the open while rivals may snatch it. One Big Deck leaves it there (N3.6)."""
    seat = state.holder(step.card)
    if seat != NOBODY and not Survey(state).of_seat("keep_failures", seat):
        push(state, Step("let_slip", step.card, seat=seat))


def _let_slip(state: State, step: Step) -> None:
    zones.put(state, step.card, "uncontrolled", "escaped", step.seat)
    push(state, window("rival_failure", step.card, step.seat), step._replace(name="slipped"))


def _slipped(state: State, step: Step) -> None:
    if state.options.decks == "own" and step.card in state.uncontrolled:
        zones.put(state, step.card, "discards", "let_go", step.seat)


RULES: Rulebook[State] = {
    "failures": _let_failures_go,
    "failure": _fail,
    "let_slip": _let_slip,
    "slipped": _slipped,
    "cut_short": lambda state, step: cut_short(state, step.seat),
}
