"""Moments at which several seats may act, until all have passed since the last change (C8.6).

Who is asked follows from public facts alone, so that being asked gives no hand away.
"""

from collections.abc import Callable, Iterable, Sequence

from game.rules.classic import specials
from game.rules.classic.state import State
from game.rules.core.decisions import NO_QUESTION, Choice, Decision
from game.rules.core.engine import Answer, Step, finish
from game.rules.core.memo import remembered
from game.rules.core.verbs import DecisionKind, Verb


def holders(state: State, first: int) -> list[int]:
    return [seat for seat in state.in_order(first) if state.players[seat].hand]


def all_passed(step: Step, able: Sequence[int]) -> bool:
    waiting, _ = _still_to_pass(tuple(able), step.number)
    return not waiting


def ask(
    step: Step,
    kind: DecisionKind,
    able: Sequence[int],
    offers: Callable[[int], Iterable[Choice]],
    onlookers: Sequence[int] = (),
    routine: bool = False,
) -> Decision:
    """Waits for those of the able who have not passed. They and the onlookers may all act."""
    waiting, passes = _still_to_pass(tuple(able), step.number)
    if not waiting:
        return NO_QUESTION
    choices = list(passes)
    for seat in dict.fromkeys((*able, *onlookers)):
        choices += offers(seat)
    return Decision(kind, waiting, tuple(choices), step.card, kind, routine, discreet=True)


@remembered
def _still_to_pass(
    able: tuple[int, ...], passed: int
) -> tuple[tuple[int, ...], tuple[Choice, ...]]:
    """The seats, and the choice of each to pass. `passed` has a bit for every seat."""
    waiting = tuple(seat for seat in able if not passed >> seat & 1)
    return waiting, tuple(Choice("pass", seat=seat) for seat in waiting)


def _pass(state: State, step: Step, choice: Choice) -> None:
    assert choice.seat is not None
    state.steps[-1] = step._replace(number=step.number | 1 << choice.seat)


def reopening(answer: Answer[State]) -> Answer[State]:
    """After this answer everybody is asked again, beginning with the next seat."""

    def run(state: State, step: Step, choice: Choice) -> None:
        assert choice.seat is not None
        state.steps[-1] = step._replace(number=0, seat=(choice.seat + 1) % len(state.players))
        answer(state, step, choice)

    return run


ANSWERS: dict[Verb, Answer[State]] = {
    "done": finish,
    "pass": _pass,
    "play": reopening(specials.play),
}
