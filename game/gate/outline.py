"""An attack as a screen knows it, from an event or from a draft."""

from typing import NamedTuple

from game.rules.core.sums import Term


class Outline(NamedTuple):
    """As much of an attack as its stakes follow from."""

    kind: str
    attacker: str
    target: str
    odds: float
    # Whose it is; None for a solo game's own opponent.
    seat: int | None
    margin: int = 0
    # The terms of its sum that are money, whether paid or only drafted.
    bribes: tuple[Term, ...] = ()
