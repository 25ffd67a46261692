"""Shares out a seat's tokens and Plots among the attacks of its turn and the defence after it.

A set of attacks is valued by the chance of winning the game, over every way in which its rolls
can fall. Where it falls short of a goal, what rivals could then take back is counted against it.
"""

from collections.abc import Iterator, Mapping
from itertools import islice
from math import exp, log
from typing import NamedTuple

from game.bots.inwo.rivals.attack_options import AttackOptions
from game.bots.inwo.rivals.attack_sets import AttackSet, AttackSets, Places
from game.bots.inwo.rivals.expected_losses import Capture, ExpectedLosses
from game.bots.inwo.rivals.fitted_appraisal import POINTS, FittedAppraiser
from game.bots.inwo.rivals.planned_attacks import Objective, PlannedAttack
from game.rules.inwo import tokens
from game.rules.inwo.rivals import targets
from game.rules.inwo.state import State
from game.rules.inwo.state_parts import Attack

_LONG_SHOT, _NEARLY_SURE = 0.5, 0.1
# After an opening, only the targets of so many of the best plans are looked at again.
_PLANS_FOLLOWED = 12
# However sure the estimate is, it plays on as if the odds were no longer than e to this power.
_LONGEST_ODDS = 2.5
# Beyond this power of e, a chance could round to 0 or 1.
_CERTAINTY = 25
# The Groups toward a goal that one token or Plot might bring.
_MOST_BY_A_TOKEN = 2


class TurnPlan(NamedTuple):
    worth: float = 0
    # In the order in which to make them.
    attacks: tuple[PlannedAttack, ...] = ()
    # What each token and Plot is worth to it, in attack or in defence.
    premiums: Mapping[str, float] = {}
    # Whether more strength could make a win in this turn likelier.
    is_in_reach: bool = False
    # What the attacks bring, whatever rivals may take back.
    haul: float = 0


def best(judge: FittedAppraiser, options: AttackOptions, means: tuple[str, ...]) -> TurnPlan:
    return _Search(judge, options.objectives, means).run()


def best_opening(
    judge: FittedAppraiser, options: AttackOptions, count: int
) -> PlannedAttack | None:
    return _Search(judge, options.objectives, options.means(judge.view)).best_opening(count)


def afresh(judge: FittedAppraiser, state: State, *granted: Attack) -> TurnPlan:
    """With what an attack that is under way leaves, and not on its target."""
    seat = judge.seat
    cards = targets.in_range(state, seat)
    if attack := state.attack:
        state = state.copy()
        for each in attack.supports:
            if not each.spent:
                tokens.spend(state, each.card)
        state.attack = state.roll = None
        cards = [card for card in cards if card != attack.target]
    judge = judge.of(state)
    options = AttackOptions(judge, targets.leaders(state, seat), cards)
    return _Search(judge, options.objectives, options.means(state), granted).run()


def swing(judge: FittedAppraiser) -> float:
    """What its own attack's success would be worth, with the rest of the turn to follow."""
    view, attack = judge.view, judge.view.current_attack
    return judge.spoils(attack) + afresh(judge, view, attack).worth - afresh(judge, view).worth


def other_uses(judge: FittedAppraiser) -> Mapping[str, float]:
    """The premiums on a seat's tokens and Plots, apart from the attack that is under way."""
    view = judge.view
    if view.shared_turns or view.turn.seat == judge.seat:
        return afresh(judge, view).premiums
    return _Search(judge, [], tuple(targets.leaders(view, judge.seat))).run().premiums


class _Search:
    def __init__(
        self,
        judge: FittedAppraiser,
        objectives: list[Objective],
        means: tuple[str, ...],
        granted: tuple[Attack, ...] = (),
    ) -> None:
        self._judge, self._objectives, self._idle = judge, objectives, AttackSet(means)
        self._sets = AttackSets(judge, objectives, means, granted)
        self._losses = ExpectedLosses(
            judge.danger, judge.survey, judge.view.players[judge.seat].structure
        )
        self._may_claim = judge.view.turn.round > 1 and not judge.view.options.hold_to_win
        self._lead = min(max(judge.lead / POINTS, -_LONGEST_ODDS), _LONGEST_ODDS)
        self._nearness = judge.nearness(judge.seat, judge.short[judge.seat])
        bare = self._losses.loss(())
        self._guarding = {c: judge.group_lost * (bare - self._losses.loss((c,))) for c in means}

    def run(self) -> TurnPlan:
        chance, chosen = self._ranked(self._idle)[0]
        needed = [card for each in chosen.attacks for card in each.spent]
        gain = self._points(chance) - self._points(self._chance_after(self._idle))
        goes_on = sum(chance for won, chance in chosen.outcomes if not self._claims(won))
        premiums = {card: gain / len(needed) + self._guarding[card] for card in needed}
        premiums |= {card: goes_on * self._guarding[card] for card in chosen.free}
        attacks = tuple(sorted(chosen.attacks, key=_urgency))
        is_in_reach = self._is_in_reach(self._idle) and goes_on > _NEARLY_SURE
        then, now = (self._points(self._chance_despite(each, 0)) for each in (chosen, self._idle))
        return TurnPlan(self._points(chance), attacks, premiums, is_in_reach, then - now)

    def best_opening(self, count: int) -> PlannedAttack | None:
        """Of the first attacks of so many good plans, each with the best way on after its roll."""
        ranked = self._ranked(self._idle)
        if not ranked[0][1].attacks:
            return None
        openings: dict[tuple[int, tuple[str, ...]], PlannedAttack] = {}
        for _, each in ranked:
            attacks = zip(each.attacks, each.places, strict=True)
            for planned, place in sorted(attacks, key=lambda pair: _urgency(pair[0])):
                openings.setdefault((place, planned.spent), planned)
        self._sets.narrow_to(
            {place for _, each in ranked[:_PLANS_FOLLOWED] for place in each.places}
        )
        tried = islice(openings, count)
        return openings[max(tried, key=lambda key: self._chance_by(openings[key], key[0]))]

    def _chance_by(self, opening: PlannedAttack, place: int) -> float:
        won, lost = (self._ranked(self._idle.with_attack(opening, place, n))[0][0] for n in (1, 0))
        return opening.chance * won + (1 - opening.chance) * lost

    def _is_in_reach(self, start: AttackSet) -> bool:
        most = _MOST_BY_A_TOKEN * len(start.free)
        return self._judge.view.turn.round > 1 and self._sets.short(start.places) <= most

    def _ranked(self, start: AttackSet) -> list[tuple[float, AttackSet]]:
        """Ways to go on, each with the chance of winning the game, the best first."""
        found = self._sets.profitable(start, self._guarding)
        if self._is_in_reach(start):
            found += self._sets.winning(start)
        return sorted(((self._chance_after(each), each) for each in found), key=lambda x: -x[0])

    def _claims(self, won: Places) -> bool:
        return self._may_claim and self._sets.short(won) <= 0

    def _points(self, chance: float) -> float:
        """Those that would give the same chance of winning, with no dice."""
        return POINTS * (log(chance / (1 - chance)) - self._lead)

    def _chance_after(self, attack_set: AttackSet) -> float:
        loss = self._losses.loss(attack_set.free, _captures(attack_set))
        return self._chance_despite(attack_set, self._judge.group_lost * loss)

    def _chance_despite(self, attack_set: AttackSet, loss: float) -> float:
        price = self._sets.prices.__getitem__
        cost = sum(map(price, self._idle.free)) - sum(map(price, attack_set.free))
        cost += attack_set.stakes
        missed = self._judge.leanings.missed * cost
        if self._claims(()):  # what it keeps back is then kept for the claim itself
            spent = set(self._idle.free).difference(attack_set.free)
            missed += sum(worth for card, worth in self._judge.premiums.items() if card in spent)
        found = 0.0
        for won, chance in attack_set.outcomes:
            gain = self._sets.nearness(won) - self._nearness
            gain += sum(self._objectives[place].spoils for place in won)
            gain -= missed if self._claims(won) else cost + loss
            exponent = min(max(self._lead + gain / POINTS, -_CERTAINTY), _CERTAINTY)
            found += chance / (1 + exp(-exponent))
        return found


def _captures(attack_set: AttackSet) -> Iterator[Capture]:
    for planned, place in zip(attack_set.attacks, attack_set.places, strict=True):
        attack, size = planned.objective.attack, len(planned.objective.cards)
        if attack.kind == "control":
            chance = sum(chance for won, chance in attack_set.outcomes if place in won)
            yield Capture(planned.leader, attack.target, size, chance)


def _urgency(planned: PlannedAttack) -> tuple[bool, int]:
    """The narrowest comes first, so that a failure is known while tokens remain.

    The attack that rivals will most want to stop then has the widest margin, and long shots get
    what is left.
    """
    return planned.chance < _LONG_SHOT, planned.defended
