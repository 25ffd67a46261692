"""What a seat can expect to lose to its rivals before its next turn, in Groups.

They go for a strong Group with many puppets and a weak defence. The weights are rounded from a
logistic fit to the losses in games among greedy bots that took no such care.
"""

from collections.abc import Collection, Iterable
from functools import cache
from math import exp
from typing import NamedTuple

from game.rules.core.structure import Structure
from game.rules.inwo import attack_strength, card_numbers, joining
from game.rules.inwo.survey import Survey

_ANY, _PER_GROUP, _PER_POWER, _PER_DEFENCE, _PER_LOYALTY = -2.2, 0.9, 0.2, -0.16, -1.2
_MOST_DEFENCE = 40


class Capture(NamedTuple):
    master: str
    card: str
    # With its puppets.
    size: int
    chance: float


class ExpectedLosses:
    """Of one structure, as the attacks of a turn might leave it."""

    def __init__(self, survey: Survey, structure: Structure) -> None:
        self._survey, self._structure = survey, structure
        self._sizes = {card: len(structure.branch(card)) for card in structure.groups}
        self._lure, self._guard = cache(self._work_out_lure), cache(self._work_out_guard)

    def loss(self, guards: Collection[str], captures: Iterable[Capture] = ()) -> float:
        """With tokens left on some of its cards."""
        nodes, sizes, found = self._structure.nodes, dict[str, float](self._sizes), 0.0
        for master, card, size, chance in captures:
            found += chance * self._loss(card, master, size, guards)
            while master in sizes:
                sizes[master] += chance * size
                master = nodes[master].master
        return found + sum(self._loss(c, nodes[c].master, n, guards) for c, n in sizes.items())

    def _loss(self, card: str, master: str, size: float, guards: Collection[str]) -> float:
        guard = sum([self._guard(each, card, master) for each in guards])
        return _loss(self._lure(card, master) + _PER_DEFENCE * min(guard, _MOST_DEFENCE), size)

    def _work_out_lure(self, card: str, master: str) -> float:
        return _lure(self._survey, self._structure, card, master)

    def _work_out_guard(self, guard: str, card: str, master: str) -> int:
        """N10.8, N10.9"""
        survey = self._survey
        if guard not in self._structure:
            return 0
        if guard == card:
            return 2 * survey.power(card)
        kin = guard == master or self._structure.nodes[guard].master == card
        alike = not set(survey.alignments(card)).isdisjoint(survey.alignments(guard))
        return survey.power(guard) if kin or alike else joining.global_power(survey, guard)


def added(survey: Survey, structure: Structure, master: str, card: str, count: int) -> float:
    """By hanging one branch of so many Groups from a master, with no token left to defend."""
    found = _loss(_lure(survey, structure, card, master), count)
    while master != structure.root:
        card, master = master, structure.nodes[master].master
        lure, size = _lure(survey, structure, card, master), len(structure.branch(card))
        found += _loss(lure, size + count) - _loss(lure, size)
    return found


def _lure(survey: Survey, structure: Structure, card: str, master: str) -> float:
    closeness = attack_strength.CLOSENESS.get(structure.nodes[master].depth + 1, 0)
    defence = min(card_numbers.current(survey, card, "resistance") + closeness, _MOST_DEFENCE)
    loyalties = len(set(survey.alignments(card)).intersection(survey.alignments(master)))
    power = min(survey.power(card), 10)
    return _ANY + _PER_POWER * power + _PER_DEFENCE * defence + _PER_LOYALTY * loyalties


def _loss(lure: float, size: float) -> float:
    return size / (1 + exp(min(-lure - _PER_GROUP * size, 50)))
