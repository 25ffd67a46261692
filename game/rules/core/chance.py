"""Shuffles and dice that give the same game from a seed on every Python and system."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self, TypeVar

T = TypeVar("T")

DIE_FACES = 6
MAX_SEED = 2**64 - 1
_LOW_64_BITS = 2**64 - 1


@dataclass(slots=True)
class Stream:
    """The SplitMix64 generator: its whole position is one integer."""

    position: int

    def below(self, bound: int) -> int:
        """A number from 0 to bound - 1. The bias is under bound / 2**64."""
        self.position = mixed = (self.position + 0x9E3779B97F4A7C15) & _LOW_64_BITS
        if bound == 1:
            return 0
        mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9 & _LOW_64_BITS
        mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB & _LOW_64_BITS
        return (mixed ^ mixed >> 31) * bound >> 64

    def next(self) -> int:
        return self.below(2**64)

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffle(self, items: list[T]) -> None:
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]


@dataclass(slots=True)
class Chance:
    """Two independent streams, so that an extra roll never changes a deal."""

    cards: Stream
    dice: Stream
    scripted_dice: tuple[int, ...] = ()

    @classmethod
    def seeded(cls, seed: int, scripted_dice: Sequence[int] = ()) -> Self:
        source = Stream(seed)
        return cls(Stream(source.next()), Stream(source.next()), tuple(scripted_dice))

    def copy(self) -> "Chance":
        return Chance(Stream(self.cards.position), Stream(self.dice.position), self.scripted_dice)

    def die(self) -> int:
        if self.scripted_dice:
            face, self.scripted_dice = self.scripted_dice[0], self.scripted_dice[1:]
            return face
        return self.dice.below(DIE_FACES) + 1

    def pick_by_dice(self, items: Sequence[T]) -> T:
        """Choose fairly among any number of items, rolling again on an uneven remainder."""
        while True:
            number, span = 0, 1
            while span < len(items):
                number, span = number * DIE_FACES + self.die() - 1, span * DIE_FACES
            if number < span - span % len(items):
                return items[number % len(items)]
