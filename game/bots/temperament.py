"""What sets one schemer apart from another."""

from typing import NamedTuple


class Temperament(NamedTuple):
    """Each figure is from 0 to 1."""

    # How gladly it attacks a rival rather than builds in peace.
    aggression: float = 0.5
    # How much it asks in a deal, and how little it offers.
    greed: float = 0.5
    # How firmly it keeps a promise that it would pay to break.
    honesty: float = 0.5
    # How hard and how long it turns on whoever has wronged it.
    grudges: float = 0.5


# Of a bot that plays no character.
EVEN = Temperament()
