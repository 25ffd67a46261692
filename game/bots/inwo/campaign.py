"""Shares out a seat's tokens and Plots among all the attacks of its turn.

A beam search takes the targets one by one. A set of attacks is valued over every way in which
their rolls can fall, as reaching a goal is worth more than the sum of the Groups that reach it.
"""

from collections.abc import Iterator
from functools import cache
from heapq import nlargest
from typing import NamedTuple

from game.bots.inwo import assaults, moves
from game.bots.inwo.appraisal import Appraiser, nearness
from game.bots.inwo.assaults import Assault, Prey
from game.bots.inwo.openings import Openings
from game.rules.core.events import BANK
from game.rules.inwo import tokens
from game.rules.inwo.rivals import targets
from game.rules.inwo.state import State

# The campaigns kept, for each number of attacks.
_BEAM = 4
_LONG_SHOT = 0.5


class Campaign(NamedTuple):
    gain: float
    assaults: tuple[Assault, ...]
    # A card for each token and Plot that is left.
    free: tuple[str, ...]
    # Each set of successes, by the places of their targets, with its chance.
    outcomes: tuple[tuple[tuple[int, ...], float], ...] = (((), 1.0),)

    @property
    def risk(self) -> float:
        return sum(each.chance * each.risk for each in self.assaults)

    @property
    def premiums(self) -> dict[str, float]:
        """What each token and Plot that it needs is worth to it."""
        needed = [card for each in self.assaults for card in each.spent]
        return {card: max(self.gain, 0) / len(needed) for card in needed if card not in self.free}


class _Extension(NamedTuple):
    # Its gain, with what the tokens that are left may yet do.
    promise: float
    gain: float
    base: Campaign
    assault: Assault | None


def best(judge: Appraiser, openings: Openings, means: tuple[str, ...]) -> Campaign:
    """The narrowest attack comes first: a failure is then known while tokens remain, and the
    one that rivals will most want to stop has the widest margin. Long shots get what is left."""
    found = _Search(judge, openings.prey, means).run()
    order = sorted(found.assaults, key=lambda each: (each.chance < _LONG_SHOT, each.defended))
    return found._replace(assaults=tuple(order))


def afresh(state: State, seat: int) -> Campaign:
    """With what an attack that is under way leaves, and not on its target."""
    cards = targets.in_range(state, seat)
    if attack := state.attack:
        state = state.copy()
        state.attack = state.roll = None
        for each in attack.supports:
            tokens.move(state, each.card, BANK, "spent", not each.spent)
        cards = [card for card in cards if card != attack.target]
    judge = Appraiser(state, seat)
    openings = Openings(judge, targets.leaders(state, seat), cards)
    return best(judge, openings, openings.means(state))


class _Search:
    def __init__(self, judge: Appraiser, prey: list[Prey], means: tuple[str, ...]) -> None:
        self._judge, self._prey, self._free = judge, prey, means
        self._prices = {card: judge.price(card) for card in self._free}
        self._promise = moves.leaders_premiums(judge)
        self._short = cache(self._short_after)

    def run(self) -> Campaign:
        """What rivals could take back matters only if the game goes on, so where the goal is
        within reach there is a second search that pays no heed to it."""
        found = self._beam(careful=True)
        if self._judge.view.turn.round > 1 and self._judge.short[self._judge.seat] <= len(
            self._free
        ):
            found += self._beam(careful=False)
        return max(map(self._settled, found), key=lambda campaign: campaign.gain)

    def _beam(self, *, careful: bool) -> list[Campaign]:
        beam = [Campaign(0, (), self._free)]
        for place in range(len(self._prey)):
            by_count: dict[int, list[_Extension]] = {}
            for each in (e for base in beam for e in self._extensions(base, place, careful)):
                by_count.setdefault(len(each.base.assaults) + bool(each.assault), []).append(each)
            beam = [_extended(e, place) for found in by_count.values() for e in _leading(found)]
        return beam

    def _settled(self, campaign: Campaign) -> Campaign:
        goes_on = sum(chance for won, chance in campaign.outcomes if self._short(won) > 0)
        return campaign._replace(gain=campaign.gain - goes_on * campaign.risk)

    def _short_after(self, successes: tuple[int, ...]) -> float:
        race = self._judge.races[self._judge.seat]
        return race.short_after([self._prey[place].attack for place in successes])

    def _extensions(self, base: Campaign, place: int, careful: bool) -> Iterator[_Extension]:
        prey = self._prey[place]
        to_come = sum(self._promise.get(card, 0) for card in base.free) - careful * base.risk
        yield _Extension(base.gain + to_come, base.gain, base, None)
        if any(prey.overlaps(each.prey) for each in base.assaults):
            return
        ways = list(assaults.on(prey, base.free))
        prize = prey.spoils + sum(
            chance * (nearness(self._short((*won, place))) - nearness(self._short(won)))
            for won, chance in (base.outcomes if ways else ())
        )
        for assault in ways:
            chance, spent = assault.chance, assault.spent
            gain = chance * prize - prey.stake
            if gain > 0 and (gain := gain - sum([self._prices[card] for card in spent])) > 0:
                lost = sum([self._promise.get(card, 0) for card in spent])
                promise = gain + to_come - lost - careful * chance * assault.risk
                yield _Extension(base.gain + promise, base.gain + gain, base, assault)


def _leading(found: list[_Extension]) -> list[_Extension]:
    """The most promising, and the best if nothing more were added."""
    kept = nlargest(_BEAM, found, key=lambda each: each.promise)
    surest = max(found, key=lambda each: each.gain)
    return kept if any(each is surest for each in kept) else [*kept, surest]


def _extended(extension: _Extension, place: int) -> Campaign:
    _, gain, base, assault = extension
    if assault is None:
        return base
    free, success = list(base.free), assault.chance
    for card in assault.spent:
        free.remove(card)
    outcomes = tuple(
        each
        for won, chance in base.outcomes
        for each in (((*won, place), chance * success), (won, chance * (1 - success)))
    )
    return Campaign(gain, (*base.assaults, assault), tuple(free), outcomes)
