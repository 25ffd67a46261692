"""What the gate answered for a person, who was not asked."""

from typing import Any, NamedTuple

from game.gate.spaces import Space
from game.rules.core.decisions import Choice
from game.rules.core.verbs import DecisionKind
from game.session.session import Session


class Settled(NamedTuple):
    seat: int
    kind: DecisionKind
    choices: tuple[Choice, ...]
    # Whether it was found with their secrets in view, so that its words are for them alone.
    in_private: bool
    # If it placed a Group, all the spaces that there were.
    spaces: tuple[Space, ...] = ()


class SettledSteps:
    """The latest run of such answers. Each is one step of the session's history."""

    def __init__(self, session: Session[Any]) -> None:
        self._session = session
        self._answers: list[Settled] = []
        # How long the history was after the last of them.
        self._depth = 0

    @property
    def _own_steps(self) -> int:
        """The moves that people have made since."""
        return len(self._session.history.past) - self._depth

    def add(self, answer: Settled) -> None:
        earlier = [] if self._own_steps else self._answers
        self._session.gesture(answer.seat, answer.choices)
        self._answers, self._depth = [*earlier, answer], len(self._session.history.past)

    def forget(self) -> None:
        self._answers, self._depth = [], len(self._session.history.past)

    @property
    def changeable(self) -> list[Settled]:
        """They outlast moves that came to nothing, such as an attack that was called off."""
        history = self._session.history
        steps = history.fair_steps - self._own_steps
        if steps <= 0 or not self._answers:
            return []
        if self._own_steps and history.past[self._depth].game.state != self._session.state:
            return []
        return self._answers[-steps:]

    @property
    def own_move_can_be_undone(self) -> bool:
        return self._session.history.fair_steps > (0 if self._own_steps else len(self._answers))

    def take_back(self, answer: Settled) -> None:
        """With all that has followed it."""
        kept = next(n for n, each in enumerate(self._answers) if each is answer)
        for _ in range(self._own_steps + len(self._answers) - kept):
            self._session.undo()
        self._answers, self._depth = self._answers[:kept], len(self._session.history.past)
