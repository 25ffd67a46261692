"""The time that people have. The rules know nothing of it: they see a pass (P4.3)."""

from typing import Any

from game.gate.gate import Gate
from game.gate.policy import Question
from game.rules.core.decisions import Choice
from game.rules.core.verbs import DecisionKind

_MEDDLING: tuple[DecisionKind, ...] = ("spending", "attack")
# Beside phones the screen's say comes last and unannounced, when its players may be across a room.
_SECONDS_TO_MEDDLE_BESIDE_PHONES = 10.0


class Countdown:
    def __init__(self, seconds: float) -> None:
        self.whole = self.left = float(seconds)

    def spend(self, seconds: float) -> bool:
        """Whether the time is up."""
        self.left = max(self.left - seconds, 0)
        return not self.left


class Clocks:
    def __init__(self, gate: Gate[Any]) -> None:
        self._gate = gate
        # Until the open question is passed; None if it waits for its answer.
        self.patience: Countdown | None = None
        # The seat that it is put to, unless it is put to the room.
        self.asked: int | None = None
        # What the go's own clock would choose; None while it stands still.
        self.timeout: Choice | None = None
        self.go, self._goes = Countdown(0), -1

    def start(self, question: Question[Any], *, of_the_room: bool) -> None:
        """A go's time is counted afresh only for a new go, so an undo buys none."""
        gate, (seat, view, decision) = self._gate, question
        self.stop()
        self.asked = None if of_the_room else seat
        if decision.kind in gate.policy.windows and gate.floor.holder != seat:
            seconds = gate.policy.patience(question, gate.people, of_the_room)
            if seconds and gate.on_phones and decision.kind in _MEDDLING:
                seconds = max(seconds, _SECONDS_TO_MEDDLE_BESIDE_PHONES)
            if seconds:
                self.patience = Countdown(seconds)
        if limit := gate.policy.time_limit(view):
            goes = sum(event["event"] == "go_started" for event in gate.news(None))
            if goes != self._goes:
                self.go.whole = self.go.left = limit
                self._goes = goes
            self.timeout = gate.policy.timeout(view, decision)

    def stop(self) -> None:
        self.patience = self.timeout = None
