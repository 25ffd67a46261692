"""The classic questions that have only one sensible answer."""

from collections.abc import Callable
from functools import reduce

from game.bots.classic.servants.greedy_bot import POOL_WANTED, before_servants
from game.gate.classic import bribes, gathering, last_word, stakes
from game.gate.policy import Question
from game.rules.classic import rolling, turn
from game.rules.classic.servants import ending
from game.rules.classic.state import State
from game.rules.core.decisions import DONE, Choice
from game.rules.core.verbs import DecisionKind, Verb

_Answer = tuple[Choice, ...]
_DEVOURED_BY_A_SUCCESS = 2
_WORTH_STAYING_FOR: tuple[Verb, ...] = ("pass", "attack", "use", "play", "spy")


def _no_gift(_question: Question[State]) -> _Answer:
    """Whatever the lead holds, so that it tells nothing of hidden money."""
    return (DONE,)


def _buy(question: Question[State]) -> _Answer:
    """With Groups enough to choose from, more would only strengthen the Servants (S3.4)."""
    wanted = len(question.view.pool) < POOL_WANTED and question.decision.offers("buy")
    return () if wanted else (DONE,)


def _upkeep(question: Question[State]) -> _Answer:
    """The Illuminati pay, so that the master keeps what counts double in its defence."""
    return tuple(question.decision.offers("charge")[:1])


def _tax(question: Question[State]) -> _Answer:
    """Unless the player has begun to spare rivals."""
    return () if question.decision.offers("charge") else (DONE,)


def _spent_turn(question: Question[State]) -> _Answer:
    _, view, decision = question
    player = view.active
    # Among rivals any Special is a reason to stay, or staying would give it away.
    if not view.solo and (player.hand or last_word.abilities(view)):
        return ()
    if any(map(decision.offers, _WORTH_STAYING_FOR)):
        return ()
    if not (decision.offers("transfer") or decision.offers("move") or last_word.abilities(view)):
        return (turn.END_TURN,)
    return _safe_gathering(view) if view.solo and not view.turn.actions else ()


def _safe_gathering(view: State) -> _Answer:
    """Where money and Groups lie is a real choice only if the Servants could take a Group."""
    plan = last_word.plan(view)
    gathered = reduce(gathering.after, plan.transfers, view)
    if gathering.could_lose_a_group(gathered) or gathering.is_under_an_omen(gathered):
        return ()
    choices = [*plan.transfers, turn.END_TURN]
    for effect in last_word.abilities(view):
        choices += plan.answer(last_word.QUESTIONS[effect])
    return tuple(choices)


def _defence(question: Question[State]) -> _Answer:
    """Nothing that the player has could hinder the Servants."""
    return () if bribes.utmost(question) or question.decision.offers("play") else (rolling.ROLL,)


def _before_the_servants(question: Question[State]) -> _Answer:
    """A Special that would hinder them is kept while they threaten little and play will go on."""
    _, view, decision = question
    if not view.solo or _could_be_the_last_round(view):
        return ()
    return () if before_servants(view, decision) else (DONE,)


def _could_be_the_last_round(view: State) -> bool:
    """S3.8, S4.1 to S4.3"""
    pile_could_fill = ending.room_on_pile(view) < _DEVOURED_BY_A_SUCCESS
    time_could_end = ending.turns_left(view) <= int(ending.success_costs_a_turn(view))
    return pile_could_fill or time_could_end or stakes.meets_a_goal(view, 0)


_RULES: dict[DecisionKind, Callable[[Question[State]], _Answer]] = {
    "fund": _no_gift,
    "buy": _buy,
    "upkeep": _upkeep,
    "tax": _tax,
    "turn": _spent_turn,
    "rival_turn": _before_the_servants,
    "defence": _defence,
}


def answer(question: Question[State]) -> _Answer:
    rule = _RULES.get(question.decision.kind)
    return rule(question) if rule else ()
