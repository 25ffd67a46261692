"""Answers given for a person where only one is sensible, and the ways to have a say after all."""

from typing import Any

from game.gate.clocks import Countdown
from game.gate.gate import Gate, Settled
from game.gate.policy import Question

_SECONDS_TO_OBJECT = 2.5


class Settling:
    def __init__(self, gate: Gate[Any]) -> None:
        self._gate = gate
        # An answer that could not be undone, with the question's version and the time to object.
        self._coming: tuple[Settled, int] | None = None
        self.countdown = Countdown(_SECONDS_TO_OBJECT)

    @property
    def coming(self) -> Settled | None:
        if self._coming and self._coming[1] == self._gate.version:
            return self._coming[0]
        return None

    def consider(self, question: Question[Any], *, in_private: bool) -> bool:
        """True if it has been answered. What could not be undone is only announced."""
        gate, seat = self._gate, question.seat
        choices = () if gate.has_jumped else gate.policy.obvious(question)
        if not (choices and (feasible := gate.feasible(seat, choices))):
            return False
        answer = Settled(seat, question.decision.kind, tuple(feasible), in_private)
        if gate.could_undo(answer):
            gate.settle(answer)
            return True
        self._coming, self.countdown = (answer, gate.version), Countdown(_SECONDS_TO_OBJECT)
        return False

    def hold(self) -> None:
        self._coming = None

    def tick(self, seconds: float) -> Settled | None:
        """The answer that was coming, if its time is up."""
        answer = self.coming
        if not (answer and self.countdown.spend(seconds)):
            return None
        self._gate.settle(answer)
        return answer
