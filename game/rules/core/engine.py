"""Runs a stack of plain-data steps from one decision to the next."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, Protocol, Self, TypeVar

from game.rules.core.chance import Chance
from game.rules.core.decisions import NO_QUESTION, Choice, Decision, IllegalChoiceError
from game.rules.core.events import Event
from game.rules.core.memo import remembered
from game.rules.core.verbs import Verb


class Step(NamedTuple):
    """Work still to do: the name of a rule in the rulebook, and what it is about."""

    name: str
    card: str = ""
    using: str = ""
    seat: int = 0
    number: int = 0
    # The seat that it concerns, where that is not the one being asked.
    owner: int = 0


# For the commonest steps, which come again and again.
step_for = remembered(Step)


class GameState(Protocol):
    steps: list[Step]
    outbox: list[Event]
    # Each game has its own kind of these.
    options: Any
    pack: Any
    outcome: Any
    chance: Chance

    @property
    def turn(self) -> Any: ...

    @property
    def active(self) -> Any: ...

    @property
    def players(self) -> Any: ...

    def copy(self) -> Self: ...

    def view(self, seat: int | None) -> Self: ...


S = TypeVar("S", bound=GameState)

Procedure = Callable[[S, Step], None]
Answer = Callable[[S, Step, Choice], None]


@dataclass(frozen=True, slots=True)
class Question(Generic[S]):
    """A step that asks, again and again, until one of its answers takes it off the stack."""

    # It changes nothing, except that it may move its own step on to the seat that it asks.
    ask: Callable[[S, Step], Decision]
    answers: Mapping[Verb, Answer[S]]
    # Answers that open a further question, from which a seat may back out. If this one comes up
    # again before any event, nothing has happened, and it is not worked out anew.
    detours: Collection[Verb] = ()


Rulebook = Mapping[str, Procedure[S] | Question[S]]

_NOT_ASKED = None, NO_QUESTION


def push(state: GameState, *steps: Step) -> None:
    """Schedule steps to run next, in the order given."""
    state.steps += steps[::-1]


def snapshot(state: S) -> S:
    """A copy that still has the events that were not handed over, such as those of the deal."""
    twin = state.copy()
    twin.outbox = state.outbox[:]
    return twin


def finish(state: GameState, _step: Step, _choice: Choice) -> None:
    """The answer that only closes its question."""
    state.steps.pop()


class Game(Generic[S]):
    """A state and its pending decision, which is None once the game is over."""

    def __init__(self, rulebook: Rulebook[S], state: S) -> None:
        self._rulebook = rulebook
        self.state = state
        self.decision: Decision | None = None
        # The decisions that a detour may come back to, by the height of the stack.
        self._standing: dict[int, tuple[Step, Decision]] = {}

    def advance(self) -> list[Event]:
        """Run up to the next real decision and hand over the events on the way."""
        self._standing.clear()  # whoever calls may have changed the state
        return self._run()

    def _run(self) -> list[Event]:
        state, rulebook, standing = self.state, self._rulebook, self._standing
        self.decision = None
        while steps := state.steps:
            step = steps[-1]
            rule = rulebook[step.name]
            if callable(rule):
                rule(state, steps.pop())
                continue
            if standing and not state.outbox:
                earlier, decision = standing.get(len(steps), _NOT_ASKED)
                if earlier is step:
                    self.decision = decision
                    return []
            decision = rule.ask(state, step)
            choices, step = decision.choices, steps[-1]
            if len(choices) > 1 or choices[0].amount > 1 or decision.discreet:
                self.decision = decision
                if state.outbox:
                    standing.clear()
                if rule.detours:
                    standing[len(steps)] = step, decision
                break
            rule.answers[choices[0].verb](state, step, choices[0])
        events, state.outbox = state.outbox, []
        return events

    def apply(self, choice: Choice) -> list[Event]:
        if self.decision is None or not self.decision.allows(choice):
            raise IllegalChoiceError(choice)
        state, verb = self.state, choice.verb
        step = state.steps[-1]
        question = self._rulebook[step.name]
        assert isinstance(question, Question)
        if verb not in question.detours:
            self._standing.pop(len(state.steps), None)
        question.answers[verb](state, step, choice)
        return self._run()

    def copy(self) -> "Game[S]":
        twin = Game(self._rulebook, self.state.copy())
        twin.decision = self.decision
        return twin
