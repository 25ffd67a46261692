"""What every bot is."""

from abc import ABC, abstractmethod
from typing import Generic

from game.rules.core.chance import Stream
from game.rules.core.decisions import Choice, Decision
from game.rules.core.engine import S

DECISIONS_PER_TURN = 60


class Bot(ABC, Generic[S]):
    def __init__(self, seed: int) -> None:
        self._whim = Stream(seed)
        self._turn = 0
        self._decided = 0

    def choose(self, view: S, decision: Decision) -> Choice:
        """Free moves could go on for ever, so past a limit a bot just brings its turn to an end."""
        if view.turn.number != self._turn:
            self._turn, self._decided = view.turn.number, 0
        self._decided += 1
        if self._decided > DECISIONS_PER_TURN:
            return decision.choices[0]
        return self._prefer(view, decision)

    @abstractmethod
    def _prefer(self, view: S, decision: Decision, /) -> Choice: ...
