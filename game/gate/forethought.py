"""Plans a lone player's whole moves while events play out, so that they are ready when asked."""

from typing import Generic

from game.gate.gate import Gate
from game.gate.moves import Planning, WholeMove
from game.rules.core.engine import S


class Forethought(Generic[S]):
    def __init__(self, gate: Gate[S]) -> None:
        self._gate = gate
        self._version: int | None = None
        self._planning: Planning = iter([])
        self._moves: list[WholeMove] | None = None

    def step(self) -> None:
        """Among rivals it does nothing, as what a plan may draw on depends on who is looking."""
        gate = self._gate
        if self.begun:
            if self._moves is None:
                self._moves = next(self._planning)
        elif not gate.occupants and (question := gate.question(0)):
            self._version, self._moves = gate.version, None
            self._planning = gate.policy.planning(question)

    @property
    def begun(self) -> bool:
        """For the game as it stands now."""
        return self._version == self._gate.version

    def rest(self) -> Planning:
        while self._moves is None:
            self._moves = next(self._planning)
        yield list(self._moves)
