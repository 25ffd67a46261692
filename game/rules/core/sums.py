"""An attack is a list of reasons and amounts; two dice must not exceed their sum."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import Literal, NamedTuple

from game.rules.core.chance import DIE_FACES
from game.rules.core.events.common import TermFields

HIGHEST_SUCCESS = 10
ROLLS = range(2, 2 * DIE_FACES + 1)
# The reasons of terms that add nothing: with one an 11 can succeed, with the other a 2 fails.
STEADY, JINXED = "steady", "jinxed"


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


def winning_rolls(terms: Sequence[Term]) -> range:
    """As `succeeds` has it, unless a term changes which rolls can."""
    reasons = [term.reason for term in terms]
    highest = min(needed(terms), HIGHEST_SUCCESS + (STEADY in reasons))
    return range(ROLLS[0] + (JINXED in reasons), highest + 1)


def totalling(terms: Sequence[Term], total: int) -> list[Term]:
    """The same attack, had its sum come to another figure."""
    return [*terms, Term("strength", "", total - needed(terms))]


def chance_of(terms: Sequence[Term]) -> float:
    return sum(map(ways_to_roll, winning_rolls(terms))) / DIE_FACES**2


def odds_by_total(terms: Sequence[Term]) -> Callable[[int], float]:
    """The chance of the same attack at any other sum."""
    if all(term.reason not in (STEADY, JINXED) for term in terms):
        return chance
    return lambda total: chance_of(totalling(terms, total))
