"""What a seat can expect to lose to its rivals before its next turn, as a `Danger` counts it."""

from collections.abc import Collection, Iterable
from functools import cache, partial
from typing import NamedTuple

from game.bots.inwo.rivals.danger import MOST_DEFENCE, Danger, guard, is_shield
from game.rules.core.structure import Structure
from game.rules.inwo.survey import Survey


class Capture(NamedTuple):
    master: str
    card: str
    # With its puppets.
    size: int
    chance: float


class ExpectedLosses:
    """Of one structure, as the attacks of a turn might leave it."""

    def __init__(self, danger: Danger, survey: Survey, structure: Structure) -> None:
        self._danger, self._survey, self._structure = danger, survey, structure
        self._sizes = {card: len(structure.branch(card)) for card in structure.groups}
        self._lure = cache(partial(danger.lure, survey, structure))
        self._guard = cache(partial(guard, survey, structure))
        self._is_shield = cache(partial(is_shield, survey))

    def loss(self, kept: Collection[str], captures: Iterable[Capture] = ()) -> float:
        """With tokens left on some of its cards, and some Plots left in its hand."""
        nodes, sizes, found = self._structure.nodes, dict[str, float](self._sizes), 0.0
        for master, card, size, chance in captures:
            found += chance * self._loss(card, master, size, kept)
            while master in sizes:
                sizes[master] += chance * size
                master = nodes[master].master
        return found + sum(self._loss(c, nodes[c].master, n, kept) for c, n in sizes.items())

    def _loss(self, card: str, master: str, size: float, kept: Collection[str]) -> float:
        danger, guards = self._danger, sum([self._guard(each, card, master) for each in kept])
        lure = self._lure(card, master) + danger.per_guard * min(guards, MOST_DEFENCE)
        if any(self._is_shield(each, card) for each in kept if each not in self._structure):
            lure += danger.per_shield
        return danger.loss(card, lure, size)


def added(
    danger: Danger, survey: Survey, structure: Structure, master: str, card: str, count: int
) -> float:
    """By hanging one branch of so many Groups from a master, with no token left to defend."""
    found = danger.loss(card, danger.lure(survey, structure, card, master), count)
    while master != structure.root:
        card, master = master, structure.nodes[master].master
        lure, size = danger.lure(survey, structure, card, master), len(structure.branch(card))
        found += danger.loss(card, lure, size + count) - danger.loss(card, lure, size)
    return found
