"""How many of the others' decisions a seat sits through between two of its own actions."""

from game.rules.core.decisions import Choice, Decision
from game.rules.core.verbs import Verb

# What a seat can pick in its turn, or its go, without acting.
_NO_ACTION: frozenset[Verb] = frozenset(
    ("end_turn", "pass", "claim", "buy", "handle", "link", "deal", "propose", "drop")
)


class WaitCounter:
    def __init__(self) -> None:
        self.lengths: list[int] = []
        # Those in which a rival acted.
        self.handed_over: list[int] = []
        self._so_far: dict[int, int] = {}
        self._last_to_act: int | None = None

    def note(self, decision: Decision, choice: Choice) -> None:
        """A seat that is asked only so as not to give its hand away has nothing to decide."""
        seat = decision.seats[0]
        if len(decision.choices) > 1 or decision.choices[0].amount > 1:
            for other in self._so_far:
                if other != seat:
                    self._so_far[other] += 1
        if decision.kind != "turn" or choice.verb in _NO_ACTION:
            return
        if seat in self._so_far:
            self.lengths.append(self._so_far[seat])
            if self._last_to_act != seat:
                self.handed_over.append(self._so_far[seat])
        self._so_far[seat], self._last_to_act = 0, seat
