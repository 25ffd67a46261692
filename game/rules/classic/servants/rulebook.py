"""The order of a round, and all the rules that it needs (S2)."""

from game.rules.classic import turn
from game.rules.classic.servants import assault, cult, drawing, ending, setup
from game.rules.classic.state import State
from game.rules.core.engine import Rulebook, Step, push

ROUND = tuple(
    Step(name)
    for name in (
        "income",
        "extra_draw",
        "draw",
        "announce",
        "buy",
        "turn",
        "cult",
        "servants_turn",
        "last_call",
        "check",
    )
)


def _begin_round(state: State, _step: Step) -> None:
    turn.begin(state)
    push(state, *ROUND)


RULEBOOK: Rulebook[State] = {
    **turn.RULES,
    **setup.RULES,
    **drawing.RULES,
    **cult.RULES,
    **assault.RULES,
    **ending.RULES,
    "round": _begin_round,
}
