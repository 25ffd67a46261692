"""The classic questions that have only one sensible answer."""

from collections.abc import Callable

from game.gate.classic import last_word
from game.gate.policy import Question
from game.rules.classic import turn
from game.rules.classic.state import State
from game.rules.core.decisions import DONE, Choice
from game.rules.core.verbs import DecisionKind, Verb

_Answer = tuple[Choice, ...]
_WORTH_STAYING_FOR: tuple[Verb, ...] = ("pass", "attack", "use", "play", "spy", "transfer", "move")


def _no_gift(_question: Question[State]) -> _Answer:
    """Whatever the lead holds, so that it tells nothing of hidden money."""
    return (DONE,)


def _no_more_cards(_question: Question[State]) -> _Answer:
    """Every turn alike. The deck offers them until the player's first move (S2.3)."""
    return (DONE,)


def _upkeep(question: Question[State]) -> _Answer:
    """The Illuminati pay, so that the master keeps what counts double in its defence."""
    return tuple(question.decision.offers("charge")[:1])


def _tax(question: Question[State]) -> _Answer:
    """Unless the player has begun to spare rivals."""
    return () if question.decision.offers("charge") else (DONE,)


def _spent_turn(question: Question[State]) -> _Answer:
    """Among rivals. Any Special is a reason to stay, or staying would give it away."""
    _, view, decision = question
    if view.solo or view.active.hand or last_word.abilities(view):
        return ()
    return () if any(map(decision.offers, _WORTH_STAYING_FOR)) else (turn.END_TURN,)


_RULES: dict[DecisionKind, Callable[[Question[State]], _Answer]] = {
    "fund": _no_gift,
    "buy": _no_more_cards,
    "upkeep": _upkeep,
    "tax": _tax,
    "turn": _spent_turn,
}


def answer(question: Question[State]) -> _Answer:
    rule = _RULES.get(question.decision.kind)
    return rule(question) if rule else ()
