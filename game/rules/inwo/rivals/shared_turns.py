"""Turns that everybody takes together, a phase and then an action at a time (P1 to P5)."""

from game.rules.core.decisions import DONE, Choice, Decision
from game.rules.core.engine import Question, Rulebook, Step, finish, push
from game.rules.core.events.common import TurnEnded, TurnStarted
from game.rules.core.events.inwo_rivals import GoEnded, GoStarted, OrderSeized
from game.rules.inwo import durations, moving, playable, triggers, windows, zones
from game.rules.inwo.rivals import any_time, beginning, main_phase, order, victory
from game.rules.inwo.rivals.main_phase import END_TURN
from game.rules.inwo.state import State, window
from game.rules.inwo.state_fields import Turn
from game.rules.inwo.state_parts import NOBODY
from game.rules.inwo.survey import Survey
from game.rules.inwo.timing import Window


def open_turn(state: State) -> None:
    number = state.turn.number + 1
    state.turn = Turn(number, round=number)
    state.emit(TurnStarted(event="turn_started", turn=number, round=number, seat=NOBODY))
    order.settle(state)


def _begin(state: State, _step: Step) -> None:
    open_turn(state)
    for seat in state.turn.order:
        durations.renew(state, seat)
    start = window("rival_turn", "", NOBODY)._replace(seat=state.turn.seat)
    push(state, start, Step("joint_phases"))


def _joint_phases(state: State, _step: Step) -> None:
    turn = state.turn
    if (first := turn.seized_by) != NOBODY:
        turn.order = (first, *(seat for seat in turn.order if seat != first))
        turn.note(first, "long_go")
        state.emit(OrderSeized(event="order_seized", seat=first, seats=list(turn.order)))
    phases = zip(*map(beginning.phases, turn.order), strict=True)
    steps = (step for phase in phases for part in phase for step in part)
    push(state, *steps, *main_steps(turn.order[0]))


def main_steps(first: int) -> tuple[Step, ...]:
    return Step("main"), Step("claims"), Step("next_go", seat=first)


def _after(turn: Turn, seat: int) -> int:
    return turn.order[(turn.order.index(seat) + 1) % len(turn.order)]


def _next_go(state: State, step: Step) -> None:
    turn = state.turn
    if turn.passes >= len(turn.order):
        push(state, Step("shared_end"))
        return
    if state.players[step.seat].out:
        turn.passes += 1
        push(state, step._replace(seat=_after(turn, step.seat)))
        return
    turn.seat, turn.deed = step.seat, ""
    state.emit(GoStarted(event="go_started", seat=step.seat, passes=turn.passes))
    for each in state.lasting if state.options.shorter_plots else ():  # P4.2
        is_plot = state.card(each.at.source).kind == "plot"
        if is_plot and each.at.seat == step.seat and state.play_of(each).lasts == "turn":
            zones.end(state, each.at.source, each.play, each.at.cards)
    push(state, Step("go", seat=step.seat))


def _is_used_up(state: State) -> bool:
    """P2.1, P4.1, P5"""
    turn = state.turn
    ends = ("attack",) if state.options.more_action else ("attack", "action")
    return turn.deed in ends and not turn.noted(turn.seat, "long_go")


def _ask_go(state: State, step: Step) -> Decision:
    offers = [] if _is_used_up(state) else main_phase.offers(state)
    if offers and victory.may_claim(state, step.seat):
        offers.append(victory.CLAIM)
    return state.ask("turn", END_TURN, *offers, moment="main")


def _end_go(state: State, step: Step, _choice: Choice) -> None:
    """Whoever has passed may act again after an action, even one that did not end a go (P2.2)."""
    state.steps.pop()
    turn, passed = state.turn, not _is_used_up(state)
    if turn.deed:
        turn.passes = 0
    if passed:
        turn.passes += 1
    turn.notes = tuple(each for each in turn.notes if each != (step.seat, "long_go"))
    state.emit(GoEnded(event="go_ended", seat=step.seat, reason="passed" if passed else "acted"))
    push(state, Step("claims"), Step("next_go", seat=_after(turn, step.seat)))


def _end(state: State, _step: Step) -> None:
    """P3.1, P3.2"""
    state.turn.phase = "closing"
    own = (
        Step(name, seat=seat)
        for seat in state.turn.order
        for name in ("take_seat", "closing", "wind_up")
    )
    last = map(Step, ("count_plots", "expire", "judge", "next_turn"))
    push(state, Step("failures"), *own, *last)


def _ask_closing(state: State, step: Step) -> Decision:
    """Only an end-of-turn effect is worth stopping for."""
    if state.active.out:
        return state.ask("closing", DONE)
    survey, seat = Survey(state), step.seat
    plays = playable.offers(survey, Window(state.turn.phase, seat))
    routine = not any("end" in windows.play_of(state, offer).when for offer in plays)
    offers = (DONE, *plays, *moving.link_offers(survey), *any_time.free_moves(survey, seat))
    return Decision("closing", (seat,), offers, "", state.turn.phase, routine)


def _wind_up(state: State, step: Step) -> None:
    state.turn.phase = "closing"
    push(state, *triggers.due(state, "end", step.seat))


def _expire(state: State, _step: Step) -> None:
    durations.end_turn(state)
    for seat in state.in_order(0):
        state.players[seat].turns_done += 1
    state.emit(TurnEnded(event="turn_ended", turn=state.turn.number))


def _next_turn(state: State, _step: Step) -> None:
    if state.turn.round >= state.options.round_limit:
        victory.call_time(state)
    else:
        push(state, Step("shared_turn"))


RULES: Rulebook[State] = {
    "shared_turn": _begin,
    "joint_phases": _joint_phases,
    "next_go": _next_go,
    "go": Question(
        _ask_go,
        {"end_turn": _end_go, "claim": victory.claim, **main_phase.ANSWERS},
        windows.DETOURS,
    ),
    "shared_end": _end,
    "closing": Question(
        _ask_closing, {"done": finish, "link": moving.link, **any_time.ANSWERS}, windows.DETOURS
    ),
    "wind_up": _wind_up,
    "expire": _expire,
    "next_turn": _next_turn,
}
