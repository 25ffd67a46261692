"""An attack as a prompt or an event tells it to the duel: who against whom, and every term."""

from collections.abc import Sequence
from typing import NamedTuple

from game.gate.moves import Defence
from game.rules.core import sums
from game.rules.core.events import AttackEvent, is_hostile
from game.rules.core.sums import Term


def defends(term: Term) -> bool:
    """Whether it is listed under the target."""
    return term.part == "defence" or (term.part == "alignment" and term.amount < 0)


class Proviso(NamedTuple):
    """A play that is counted though it may yet be cancelled, and the terms without it."""

    card: str
    terms: Sequence[Term]


class Sheet(NamedTuple):
    kind: str
    attacker: str
    target: str
    terms: Sequence[Term]
    # Whether it is made on the player, and not by them.
    hostile: bool
    roll: int = 0
    # For a Disaster: how far below the total a roll must be to destroy.
    margin: int = 0
    # The names of an attack's steps, and which of them it is in.
    steps: Sequence[str] = ()
    step: str = ""
    # Who makes it, where the attacker is a Plot, which is in nobody's structure.
    seat: int | None = None
    # While it is being drafted: what a rival could do about it.
    defence: Defence | None = None
    proviso: Proviso | None = None

    @classmethod
    def of_event(cls, event: AttackEvent) -> "Sheet":
        terms = [Term.of_event(term) for term in event["terms"]]
        parties = (event["attacker"], event["target"])
        margin, seat = event.get("margin", 0), event.get("seat")
        return cls(event["kind"], *parties, terms, is_hostile(event), margin=margin, seat=seat)

    @property
    def parties(self) -> tuple[str, str, str]:
        return self.kind, self.attacker, self.target

    @property
    def bribes(self) -> tuple[Term, ...]:
        return tuple(term for term in self.terms if term.reason == "money")

    @property
    def needed(self) -> int:
        return sums.needed(self.terms)

    @property
    def highest(self) -> int:
        """The highest roll that succeeds."""
        return sums.winning_rolls(self.terms).stop - 1

    @property
    def chance(self) -> float:
        return sums.chance_of(self.terms)

    def succeeds(self, roll: int) -> bool:
        return roll in sums.winning_rolls(self.terms)

    def unless_cancelled(self, card: str, without: Sequence[Term]) -> "Sheet":
        """With a proviso, if the total depends on that card."""
        if sums.needed(without) == self.needed:
            return self
        return self._replace(proviso=Proviso(card, without))

    def destroys(self, roll: int) -> bool:
        needed = self.needed
        return bool(self.margin) and self.succeeds(roll) and needed - roll >= self.margin
