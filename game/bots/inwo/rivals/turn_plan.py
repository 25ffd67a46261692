"""Shares out a seat's tokens and Plots among the attacks of its turn and the defence after it.

A beam search takes the targets one by one. A set of attacks is valued over every way in which
their rolls can fall, as reaching a goal is worth more than the sum of the Groups that reach it.
Where it falls short, what rivals could then take back is counted against it.
"""

from collections.abc import Iterator, Mapping
from functools import cache
from heapq import nlargest
from typing import NamedTuple

from game.bots.inwo.rivals import moves, planned_attacks
from game.bots.inwo.rivals.appraisal import Appraiser
from game.bots.inwo.rivals.attack_options import AttackOptions
from game.bots.inwo.rivals.expected_losses import Capture, ExpectedLosses
from game.bots.inwo.rivals.planned_attacks import Objective, PlannedAttack
from game.rules.core.events import BANK
from game.rules.inwo import tokens
from game.rules.inwo.rivals import targets
from game.rules.inwo.state import State

# The partial plans kept, for each number of attacks: by promise, and as they stand.
_BEAM, _FINISHED = 4, 2
_LONG_SHOT = 0.5


class TurnPlan(NamedTuple):
    worth: float = 0
    # In the order in which to make them.
    attacks: tuple[PlannedAttack, ...] = ()
    # What each token and Plot is worth to it, in attack or in defence.
    premiums: Mapping[str, float] = {}


def best(judge: Appraiser, attack_options: AttackOptions, means: tuple[str, ...]) -> TurnPlan:
    return _Search(judge, attack_options.objectives, means).run()


def afresh(judge: Appraiser, state: State) -> TurnPlan:
    """With what an attack that is under way leaves, and not on its target."""
    seat = judge.seat
    cards = targets.in_range(state, seat)
    if attack := state.attack:
        state = state.copy()
        state.attack = state.roll = None
        for each in attack.supports:
            tokens.move(state, each.card, BANK, "spent", not each.spent)
        cards = [card for card in cards if card != attack.target]
    judge = judge.of(state)
    attack_options = AttackOptions(judge, targets.leaders(state, seat), cards)
    return best(judge, attack_options, attack_options.means(state))


def other_uses(judge: Appraiser) -> Mapping[str, float]:
    """The premiums on a seat's tokens and Plots, apart from the attack that is under way."""
    view = judge.view
    if view.shared_turns or view.turn.seat == judge.seat:
        return afresh(judge, view).premiums
    return _Search(judge, [], tuple(targets.leaders(view, judge.seat))).run().premiums


class _Partial(NamedTuple):
    gain: float
    attacks: tuple[PlannedAttack, ...]
    # A card for each token and Plot that is left.
    free: tuple[str, ...]
    # Each set of successes, by the places of their targets, with its chance.
    outcomes: tuple[tuple[tuple[int, ...], float], ...] = (((), 1.0),)


class _Extension(NamedTuple):
    # Rough worths: if the tokens that are left go on to attack, and if they stay on guard.
    promise: float
    finished: float
    gain: float
    base: _Partial
    planned: PlannedAttack | None


class _Search:
    def __init__(
        self, judge: Appraiser, objectives: list[Objective], means: tuple[str, ...]
    ) -> None:
        self._judge, self._objectives, self._means = judge, objectives, means
        self._expected_losses = ExpectedLosses(
            judge.danger, judge.survey, judge.view.players[judge.seat].structure
        )
        self._short = cache(self._short_after)
        self._can_win = judge.view.turn.round > 1 and not judge.view.options.hold_to_win
        bare, leading = self._expected_losses.loss(()), moves.leaders_premiums(judge)
        self._prices = {card: judge.price(card) for card in means}
        self._guarding = {
            c: judge.group_lost * (bare - self._expected_losses.loss((c,))) for c in means
        }
        self._leading = {card: leading.get(card, 0) for card in means}

    def run(self) -> TurnPlan:
        """Where the goal is within reach, a second search pays no heed to the turns after this."""
        judge, found = self._judge, self._beam(caution=1)
        if self._can_win and judge.short[judge.seat] <= len(self._means):
            found += self._beam(caution=0)
        chosen = max(found, key=self._worth)
        needed = [card for each in chosen.attacks for card in each.spent]
        premiums = {card: chosen.gain / len(needed) for card in needed}
        premiums |= {card: self._goes_on(chosen) * self._guarding[card] for card in chosen.free}
        # The narrowest comes first: a failure is then known while tokens remain, and the attack
        # that rivals will most want to stop has the widest margin. Long shots get what is left.
        order = sorted(chosen.attacks, key=lambda each: (each.chance < _LONG_SHOT, each.defended))
        return TurnPlan(self._worth(chosen), tuple(order), premiums)

    def _goes_on(self, partial: _Partial) -> float:
        """The chance that it does not win."""
        if not self._can_win:
            return 1
        return sum(chance for won, chance in partial.outcomes if self._short(won) > 0)

    def _worth(self, partial: _Partial) -> float:
        captures = (
            Capture(
                each.leader, each.objective.attack.target, len(each.objective.cards), each.chance
            )
            for each in partial.attacks
            if each.objective.attack.kind == "control"
        )
        loss = self._expected_losses.loss(partial.free, captures)
        return partial.gain - self._goes_on(partial) * self._judge.group_lost * loss

    def _short_after(self, successes: tuple[int, ...]) -> float:
        race = self._judge.races[self._judge.seat]
        return race.short_after([self._objectives[place].attack for place in successes])

    def _nearness(self, successes: tuple[int, ...]) -> float:
        return self._judge.nearness(self._judge.seat, self._short(successes))

    def _beam(self, *, caution: float) -> list[_Partial]:
        """`caution` is the weight that it gives to what rivals could take back."""
        beam = [_Partial(0, (), self._means)]
        for place in range(len(self._objectives)):
            by_count: dict[int, list[_Extension]] = {}
            for each in (e for base in beam for e in self._extensions(base, place, caution)):
                count = len(each.base.attacks) + (1 if each.planned else 0)
                by_count.setdefault(count, []).append(each)
            beam = [_extended(e, place) for found in by_count.values() for e in _leading(found)]
        return beam

    def _extensions(self, base: _Partial, place: int, caution: float) -> Iterator[_Extension]:
        objective = self._objectives[place]
        prices, leading, guarding = self._prices, self._leading, self._guarding
        sure = base.gain - caution * sum(each.chance * each.risk for each in base.attacks)
        promise = sure + sum(leading[card] for card in base.free)
        finished = sure + caution * sum(guarding[card] for card in base.free)
        yield _Extension(promise, finished, base.gain, base, None)
        if any(objective.overlaps(each.objective) for each in base.attacks):
            return
        ways = list(planned_attacks.on(objective, base.free))
        prize = objective.spoils + sum(
            chance * (self._nearness((*won, place)) - self._nearness(won))
            for won, chance in (base.outcomes if ways else ())
        )
        for planned in ways:
            chance, spent = planned.chance, planned.spent
            if not chance:
                continue
            gain = chance * prize - objective.stake - sum(map(prices.__getitem__, spent))
            if gain > 0:
                net = gain - caution * chance * planned.risk
                yield _Extension(
                    promise + net - sum(map(leading.__getitem__, spent)),
                    finished + net - caution * sum(map(guarding.__getitem__, spent)),
                    base.gain + gain,
                    base,
                    planned,
                )


def _leading(found: list[_Extension]) -> list[_Extension]:
    hopeful = nlargest(_BEAM, found, key=lambda each: each.promise)
    finished = nlargest(_FINISHED, found, key=lambda each: each.finished)
    return list({id(each): each for each in (*hopeful, *finished)}.values())


def _extended(extension: _Extension, place: int) -> _Partial:
    base, planned = extension.base, extension.planned
    if planned is None:
        return base
    free, success = list(base.free), planned.chance
    for card in planned.spent:
        free.remove(card)
    outcomes = tuple(
        each
        for won, chance in base.outcomes
        for each in (((*won, place), chance * success), (won, chance * (1 - success)))
    )
    return _Partial(extension.gain, (*base.attacks, planned), tuple(free), outcomes)
