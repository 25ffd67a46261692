"""A threat is a price for doing no harm. Once it is refused, the harm is owed by a set time."""

from typing import Literal, NamedTuple

from game.diplomacy.promises import UNTIL, Until

# The promises that can be sold in this way.
HARMLESS = ("peace", "stay_out")
Fate = Literal["carried_out", "empty", "withdrawn"]


class Threat(NamedTuple):
    maker: int
    to: int
    # The promise that was for sale. The threat is of its opposite, and ends when it would have.
    kind: str
    turn: int
    round: int
    # The number of the attack that it was made in, or 0.
    attack: int = 0
    # The numbers of the events by which it was refused, and settled.
    refused: int = 0
    settled: int = 0
    # None while it stands.
    fate: Fate | None = None

    @property
    def until(self) -> Until:
        return UNTIL[self.kind]

    def stands_after(self, event: int) -> bool:
        return self.refused <= event and (self.fate is None or event < self.settled)
