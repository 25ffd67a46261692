"""Turns that pass round the table (N4, N2.6)."""

from game.rules.core.engine import Question, Rulebook, Step, finish, push, step_for
from game.rules.core.events.common import TurnEnded, TurnStarted
from game.rules.core.events.inwo_rivals import Knocked, MainPhase
from game.rules.core.memo import remembered
from game.rules.inwo import durations, triggers
from game.rules.inwo.rivals import beginning, main_phase, order, victory
from game.rules.inwo.rivals.main_phase import END_TURN
from game.rules.inwo.state import State, window
from game.rules.inwo.state_fields import Turn
from game.rules.inwo.state_parts import NOBODY
from game.rules.inwo.windows import DETOURS

_WINDING_UP = (Step("failures"), Step("count_turn"))
_JUDGING = (Step("claims"), Step("judge"))


def open_turn(state: State, seat: int, round_: int) -> None:
    state.turn = Turn(state.turn.number + 1, seat, round=round_, order=state.turn.order)
    state.emit(TurnStarted(event="turn_started", turn=state.turn.number, round=round_, seat=seat))


@remembered
def steps(seat: int) -> tuple[Step, ...]:
    opening = (step for part in beginning.phases(seat) for step in part)
    return (*opening, Step("main"), Step("turn", seat=seat), Step("end", seat=seat))


def _begin(state: State, step: Step) -> None:
    """What was done to a turn before it was put off still holds when it comes."""
    before = state.turn
    open_turn(state, step.seat, step.number)
    if before.put_off == step.seat:
        carried = ("no_plots", "no_acting", "no_takeover")
        state.turn.notes = tuple(n for n in before.notes if n[0] == step.seat and n[1] in carried)
    push(state, window("rival_turn", "", step.seat), step_for("unless_seized"))


def _unless_seized(state: State, _step: Step) -> None:
    before = state.turn
    if (seat := before.seized_by) != NOBODY:
        open_turn(state, seat, before.round)
        state.turn.put_off, state.turn.notes = before.seat, before.notes
        state.turn.note(seat, "no_draws", "no_playing", "no_illuminati_token")
    durations.renew(state, state.turn.seat)
    push(state, *steps(state.turn.seat))


def _open_main_phase(state: State, _step: Step) -> None:
    state.turn.phase = "main"
    state.emit(MainPhase(event="main_phase"))


def _end(state: State, step: Step) -> None:
    """N4.8 to N4.10"""
    state.turn.phase, seat = "ended", step.seat
    last_words = [*_WINDING_UP]
    if not state.turn.noted(seat, "no_claim"):
        knock = window("knock", "", seat)
        last_words = [*triggers.due(state, "end", seat), *_WINDING_UP, knock, *_JUDGING]
    push(state, *last_words, step_for("hand_limit", seat=seat, number=1), step_for("pass_turn"))


def _count_turn(state: State, _step: Step) -> None:
    state.active.turns_done += 1
    state.emit(Knocked(event="knocked", seat=state.turn.seat))


def _pass_turn(state: State, _step: Step) -> None:
    turn = state.turn
    durations.end_turn(state)
    state.emit(TurnEnded(event="turn_ended", turn=turn.number))
    seat = order.next_seat(state)
    if seat == turn.put_off:
        push(state, Step("standard_turn", seat=seat, number=turn.round))
        return
    last = turn.seat if turn.put_off == NOBODY else turn.put_off
    starts_round = turn.order.index(seat) <= turn.order.index(last)
    round_ = turn.round + 1 if starts_round else turn.round
    if round_ > state.options.round_limit:
        victory.call_time(state)
    else:
        push(state, Step("standard_turn", seat=seat, number=round_))


RULES: Rulebook[State] = {
    "standard_turn": _begin,
    "unless_seized": _unless_seized,
    "main": _open_main_phase,
    "turn": Question(
        lambda state, _: state.ask(
            "turn", END_TURN, *main_phase.offers(state), moment=state.turn.phase
        ),
        {"end_turn": finish, **main_phase.ANSWERS},
        DETOURS,
    ),
    "end": _end,
    "count_turn": _count_turn,
    "pass_turn": _pass_turn,
}
