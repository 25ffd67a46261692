"""Beam searches for sets of attacks that a seat's tokens and Plots can pay for together."""

from collections.abc import Callable, Collection, Iterator, Mapping
from functools import cache
from heapq import nlargest
from math import ceil
from typing import NamedTuple

from game.bots.inwo import slack
from game.bots.inwo.rivals import moves, planned_attacks
from game.bots.inwo.rivals.appraisal import Appraiser
from game.bots.inwo.rivals.planned_attacks import USUAL_BOOST, Objective, PlannedAttack
from game.rules.inwo.freezes import leads_free
from game.rules.inwo.state_parts import Attack

# The places of some objectives in their list.
Places = tuple[int, ...]

# The sets kept, for each number of attacks: by promise, and as they stand.
_BEAM, _FINISHED = 4, 2
# In going for a win, what a point of strength that is left over may add to the chance.
_PER_SPARE_POINT = (0.0, 0.015, 0.04, 0.1)
# A wide search tries these as well.
_FINER_PRICES = (0.002, 0.005, 0.01, 0.02, 0.03, 0.05, 0.06, 0.08, 0.15, 0.3)
# The strength that a token has beyond its Power, as it may lead with an alignment.
_LEAD = 2
_LEAST_CHANCE = 0.25


class AttackSet(NamedTuple):
    # A card for each token and Plot that is left.
    free: tuple[str, ...]
    attacks: tuple[PlannedAttack, ...] = ()
    places: Places = ()
    # Each set of successes, with its chance.
    outcomes: tuple[tuple[Places, float], ...] = (((), 1.0),)
    # What the attacks cost beside tokens and Plots.
    stakes: float = 0

    def with_attack(self, planned: PlannedAttack, place: int, success: float) -> "AttackSet":
        """One that is known to have failed leaves only its cost, so its target is open again."""
        free, stakes = list(self.free), self.stakes + planned.objective.stake
        for card in planned.spent:
            free.remove(card)
        if not success:
            return self._replace(free=tuple(free), stakes=stakes)
        outcomes = tuple(
            each
            for won, chance in self.outcomes
            for each in (((*won, place), chance * success), (won, chance * (1 - success)))
            if each[1]
        )
        attacks, places = (*self.attacks, planned), (*self.places, place)
        return AttackSet(tuple(free), attacks, places, outcomes, stakes)


class _Step(NamedTuple):
    """A set with one more attack, or with none."""

    merit: float
    base: AttackSet
    planned: PlannedAttack | None = None
    # The strength of the tokens and Plots that it leaves.
    left: int = 0

    def taken(self, place: int) -> AttackSet:
        base, planned = self.base, self.planned
        return base.with_attack(planned, place, planned.chance) if planned else base


class AttackSets:
    def __init__(
        self,
        judge: Appraiser,
        objectives: list[Objective],
        means: tuple[str, ...],
        granted: tuple[Attack, ...] = (),
    ) -> None:
        """The attacks that are `granted` count as if they had succeeded."""
        self._judge, self._objectives, self._granted = judge, objectives, granted
        self._places = list(range(len(objectives)))
        self._beam, self._finished = _BEAM * judge.breadth.beam, _FINISHED * judge.breadth.beam
        self._spare_prices = _PER_SPARE_POINT + (_FINER_PRICES if judge.breadth.beam > 1 else ())
        self.prices = {card: judge.price(card) for card in means}
        self.short = cache(self._short_after)
        self.nearness = cache(lambda won: judge.nearness(judge.seat, self.short(won)))
        self._ways = cache(self._ways_on)

    def narrow_to(self, places: Collection[int]) -> None:
        """Later searches take only these objectives."""
        self._places = sorted(places)

    def _short_after(self, won: Places) -> float:
        successes = [*self._granted, *(self._objectives[place].attack for place in won)]
        return self._judge.races[self._judge.seat].short_after(successes)

    def _ways_on(self, place: int, free: tuple[str, ...]) -> list[tuple[PlannedAttack, float]]:
        ways = ((each, each.chance) for each in planned_attacks.on(self._objectives[place], free))
        return [(each, chance) for each, chance in ways if chance]

    def _ways_after(self, base: AttackSet, place: int) -> list[tuple[PlannedAttack, float]]:
        objective = self._objectives[place]
        if any(objective.overlaps(each.objective) for each in base.attacks):
            return []
        return self._ways(place, base.free)

    def profitable(self, start: AttackSet, guarding: Mapping[str, float]) -> list[AttackSet]:
        """Each attack pays for itself. `guarding` is what a token or Plot saves if it is kept."""
        leading = dict.fromkeys(self.prices, 0.0) | moves.leaders_premiums(self._judge)
        beam = [(0.0, start)]
        for place in self._places:
            by_count: dict[int, list[tuple[float, float, _Step]]] = {}
            for gain, base in beam:
                could_lead = sum(leading[card] for card in base.free)
                could_guard = sum(guarding[card] for card in base.free)
                for step in self._gainful_steps(base, place, gain):
                    spent = step.planned.spent if step.planned else ()
                    promise = step.merit + could_lead - sum(map(leading.__getitem__, spent))
                    finished = step.merit + could_guard - sum(map(guarding.__getitem__, spent))
                    count = len(base.attacks) + bool(spent)
                    by_count.setdefault(count, []).append((promise, finished, step))
            beam = [
                (step.merit, step.taken(place))
                for found in by_count.values()
                for step in self._kept(found)
            ]
        return [each for _, each in beam]

    def _kept(self, found: list[tuple[float, float, _Step]]) -> list[_Step]:
        """Each comes after its promise, and its worth as it stands."""
        promising = nlargest(self._beam, found, key=lambda each: each[0])
        finished = nlargest(self._finished, found, key=lambda each: each[1])
        return _distinct(*(step for _, _, step in (*promising, *finished)))

    def _gainful_steps(self, base: AttackSet, place: int, so_far: float) -> Iterator[_Step]:
        yield _Step(so_far, base)
        objective, ways = self._objectives[place], self._ways_after(base, place)
        prize = objective.spoils + sum(
            chance * (self.nearness((*won, place)) - self.nearness(won))
            for won, chance in (base.outcomes if ways else ())
        )
        for planned, chance in ways:
            cost = objective.stake + sum(map(self.prices.__getitem__, planned.spent))
            if chance * prize > cost:
                yield _Step(so_far + chance * (prize - planned.risk) - cost, base, planned)

    def winning(self, start: AttackSet) -> list[AttackSet]:
        """The likeliest to reach the goal, at any price."""
        view, survey = self._judge.view, self._judge.survey
        ready = view.players[self._judge.seat].structure
        strengths = {c: survey.power(c) + _LEAD if c in ready else USUAL_BOOST for c in self.prices}
        # Slack that counts toward the goal cannot be spent to reach it.
        kept = [c for c in start.free if slack.is_counted(view, c) and not leads_free(view, c)]
        beam = [start._replace(free=tuple(card for card in start.free if card not in kept))]
        for place in self._places:
            by_short: dict[int, list[_Step]] = {}
            for base in beam:
                for short, step in self._steps_to_a_win(base, place, strengths.__getitem__):
                    by_short.setdefault(max(ceil(short), -1), []).append(step)
            fronts = (_front(steps, self._spare_prices) for steps in by_short.values())
            beam = [step.taken(place) for front in fronts for step in front]
        found = (each for each in beam if self.short(each.places) <= 0)
        return [each._replace(free=(*each.free, *kept)) for each in found]

    def _steps_to_a_win(
        self, base: AttackSet, place: int, strength: Callable[[str], int]
    ) -> Iterator[tuple[float, _Step]]:
        """The merit of each is its chance of getting as far as it could, or else to the goal."""
        left, short = sum(map(strength, base.free)), self.short(base.places)
        yield short, _Step(self._chance_of(base, max(short, 0)), base, None, left)
        ways, then = self._ways_after(base, place), self.short((*base.places, place))
        if not ways or then >= short:
            return
        if_won = self._chance_of(base, max(then, 0), place)
        if_lost = self._chance_of(base, max(then, 0))
        for planned, chance in ways:
            if chance >= _LEAST_CHANCE or then <= 0:
                merit = chance * if_won + (1 - chance) * if_lost
                yield then, _Step(merit, base, planned, left - sum(map(strength, planned.spent)))

    def _chance_of(self, base: AttackSet, short: float, *also: int) -> float:
        return sum(chance for won, chance in base.outcomes if self.short((*won, *also)) <= short)


def _front(steps: list[_Step], prices: tuple[float, ...]) -> list[_Step]:
    """The best at each of several prices for the strength that is left."""

    def best_at(price: float) -> _Step:
        return max(steps, key=lambda step: (step.merit + price * step.left, step.left))

    return _distinct(*map(best_at, prices))


def _distinct(*steps: _Step) -> list[_Step]:
    return list({id(step): step for step in steps}.values())
