"""An attack is a list of reasons and amounts; two dice must not exceed their sum."""

from collections.abc import Iterable
from functools import cache
from typing import Literal, NamedTuple

from game.rules.core.chance import DIE_FACES
from game.rules.core.events.common import TermFields

HIGHEST_SUCCESS = 10
ROLLS = range(2, 2 * DIE_FACES + 1)


class Term(NamedTuple):
    part: Literal["strength", "alignment", "defence"]
    reason: str
    amount: int
    # The cards or alignments that the reason is about.
    names: tuple[str, ...] = ()

    def described(self) -> TermFields:
        part, reason, amount, names = self
        return TermFields(part=part, reason=reason, amount=amount, names=list(names))

    @classmethod
    def of_event(cls, told: TermFields) -> "Term":
        return cls(told["part"], told["reason"], told["amount"], tuple(told["names"]))


def needed(terms: Iterable[Term]) -> int:
    """The highest roll that would succeed, before the cap at 10 (C6.5)."""
    return sum([term.amount for term in terms])


def strength(terms: Iterable[Term]) -> int:
    return sum([term.amount for term in terms if term.part == "strength"])


def succeeds(roll: int, number_needed: int) -> bool:
    return roll <= min(number_needed, HIGHEST_SUCCESS)


def ways_to_roll(roll: int) -> int:
    return DIE_FACES - abs(roll - DIE_FACES - 1)


@cache
def chance(number_needed: int) -> float:
    """The probability of success (C6.6)."""
    return sum(ways_to_roll(roll) for roll in ROLLS if succeeds(roll, number_needed)) / DIE_FACES**2
