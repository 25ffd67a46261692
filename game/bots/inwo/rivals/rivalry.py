"""A schemer's appraisal, which weighs each rival by its chance to win and by how it has behaved."""

from collections.abc import Mapping
from functools import cached_property
from math import exp

from game.bots.inwo.rivals import outlook
from game.bots.inwo.rivals.appraisal import GROUP, Appraiser
from game.bots.inwo.rivals.danger import FittedDanger
from game.bots.inwo.rivals.goal_distance import at_stake
from game.bots.manners import Manners
from game.bots.search import estimate
from game.rules.inwo import durations
from game.rules.inwo.state import State
from game.rules.inwo.state_parts import NOBODY, Attack
from game.rules.inwo.survey import Survey

# What it is to win or save the game, as the stakes of a betrayal.
GAME = 10 * GROUP
# The rivals' weights add up to this and the aggression: on average to less than the seat's own,
# as what is taken from a rival is often taken back.
_LEAST_ZEAL = 0.3
# Even a rival with no chance can get in the way.
_LEAST_WEIGHT = 0.1
# What a full grudge adds to a rival's weight, and the most aggression to a capture over the least.
_FULL_GRUDGE, _RELISH = 0.25, GROUP
_TOWARD_BASIC_GOAL = GROUP / 2
# A goal that must be held for a round is no win yet, and every spare Group helps it to last.
_GOAL_TO_HOLD, _SPARE_GROUP, _ENOUGH_SPARE = 30.0, 15.0, 4
# What stopping a rival's hold is worth to the last seat that can. Each seat that could still do
# it later takes a share of the duty, but a smaller one, as it may be unable or unwilling.
_HOLD_STOPPED, _LATER_SHARE = 120.0, 0.5
# What is left of a goal's worth while another seat holds one that will be claimed sooner.
_FORESTALLED = 0.25
# A rival with this many times an even share of the rivals' chances is the one to gang up on.
_CLEAR_LEAD = 1.5


class Rivalry(Appraiser):
    # What a boost does in defence is counted apart. A loss is feared less than a capture is
    # prized, as a seat that takes no risk loses the race.
    boost, group_lost = 5.0, 11.0
    heeds_bystanders = True

    def __init__(
        self, view: State, manners: Manners, threats: Mapping[int, float] | None = None
    ) -> None:
        super().__init__(view, manners.seat)
        self.manners, self.threats = manners, threats or _threats(view, manners.seat)
        self.danger = FittedDanger(self.survey, self.seat)
        rivals, zeal = view.rivals_of(self.seat), _LEAST_ZEAL + manners.temperament.aggression
        for rival in rivals:
            weight = zeal * max(self.threats[rival], _LEAST_WEIGHT)
            weight += _FULL_GRUDGE * manners.grudge(rival)
            self.weights[rival] = -1 if self.is_winning(rival) else -min(weight, 1)
        self.leader = min(rivals, key=self._urgency)
        self.alarmed = self.is_winning(self.leader)

    def of(self, state: State) -> "Rivalry":
        return Rivalry(state, self.manners, self.threats).with_premiums(self.premiums)

    def spoils(self, attack: Attack) -> float:
        if attack.seat != self.seat or self.view.controller(attack.target) == self.seat:
            return super().spoils(attack)
        return super().spoils(attack) + self._second_string(attack) + self._feelings(attack)

    def _second_string(self, attack: Attack) -> float:
        """A Group that does nothing for the nearest goal still counts toward the Basic Goal."""
        if attack.kind != "control" or self.races[self.seat].is_by_counting:
            return 0
        return _TOWARD_BASIC_GOAL * len(at_stake(self.view, attack.target))

    def _feelings(self, attack: Attack) -> float:
        """Its own attack on a rival is also a pleasure or a pain, and may cost it its word."""
        owner, manners = self.view.controller(attack.target), self.manners
        if owner == NOBODY:
            return 0
        promises = manners.ledger.would_break(self.seat, "attack", owner)
        shame = GAME * max(map(manners.price_of, promises), default=0)
        return _RELISH * (manners.temperament.aggression - 0.5) - shame

    def is_winning(self, seat: int) -> bool:
        return seat in self.short and self.short[seat] <= 0

    def is_well_ahead(self, rival: int) -> bool:
        """It follows from what everybody can see."""
        own, theirs = (len(self.view.players[n].structure.nodes) for n in (self.seat, rival))
        is_favourite = self.threats.get(rival, 0) * len(self.threats) >= _CLEAR_LEAD
        return self.is_winning(rival) or (is_favourite and theirs >= own)

    def _urgency(self, rival: int) -> tuple[bool, bool, float]:
        """A claim comes first, then the goal that will be claimed soonest, then the best chance."""
        if not self.is_winning(rival):
            return True, True, -self.threats[rival]
        return False, rival not in self.view.turn.claimants, self._turns_before(rival)

    def _turns_before(self, seat: int) -> int:
        """The turns that are still to begin before a seat's own."""
        return self.view.in_order(self.view.turn.seat + 1).index(seat)

    def nearness(self, seat: int, short: float, /) -> float:
        if short > 0:
            return super().nearness(seat, short)
        spare = _SPARE_GROUP * min(-short, _ENOUGH_SPARE)
        if not self.view.options.hold_to_win:
            return super().nearness(seat, 0) + spare
        if seat == self.seat:
            goal = _GOAL_TO_HOLD if self._turns_before(seat) else _HOLD_STOPPED
        else:
            goal = GROUP + _HOLD_STOPPED / (1 + _LATER_SHARE * self._turns_before(seat))
        is_forestalled = self._turns_before(seat) > self._turns_before_a_claim
        return (spare + goal) * (_FORESTALLED if is_forestalled else 1)

    @cached_property
    def _turns_before_a_claim(self) -> int:
        holders = filter(self.is_winning, self.short)
        return min(map(self._turns_before, holders), default=len(self.short))

    def _position(self, survey: Survey, seat: int) -> float:
        """What lasts only for this turn does nothing to a rival that will claim in a later one."""
        state = survey.state
        claims_later = state.options.hold_to_win and seat != self.seat and self._turns_before(seat)
        if claims_later and any(state.play_of(each).lasts == "turn" for each in state.lasting):
            state = state.copy()
            durations.expire(state, "turn")
            survey = Survey(state)
        return super()._position(survey, seat)


def _threats(view: State, seat: int) -> dict[int, float]:
    """Each rival's share of the chance that a rival wins, by the fitted estimate."""
    weight_of = estimate.weights("inwo")["judge"]
    scores = {
        rival: sum(weight_of[name] * value for name, value in outlook.features(view, rival).items())
        for rival in view.rivals_of(seat)
    }
    odds = {rival: exp(score - max(scores.values())) for rival, score in scores.items()}
    return {rival: each / sum(odds.values()) for rival, each in odds.items()}
