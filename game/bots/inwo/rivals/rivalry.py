"""A schemer's appraisal, which weighs each rival by its chance to win and by how it has behaved."""

from functools import cached_property

from game.bots.inwo.rivals.appraisal import GROUP
from game.bots.inwo.rivals.fitted_appraisal import Field, FittedAppraiser
from game.bots.inwo.rivals.leanings import AS_FITTED, Leanings
from game.bots.manners import Manners
from game.rules.inwo import durations
from game.rules.inwo.rivals import order
from game.rules.inwo.state import State
from game.rules.inwo.state_parts import NOBODY, Attack
from game.rules.inwo.survey import Survey

# What it is to win or save the game, as the stakes of a betrayal.
GAME = 10 * GROUP
# Even a rival with no chance can get in the way.
_LEAST_WEIGHT = 0.1
# Against a claim nothing is worth saving, so it tries the longest shot.
_LAST_CHANCE = 5
# What a full grudge adds to a rival's weight, and until it has struck back.
_RANCOUR, _REVENGE = 0.15, 0.75
# What the most aggression adds to a capture, over the least.
_RELISH = 4 * GROUP
# A goal that must be held for a round is no win yet, and every spare Group helps it to last.
_GOAL_TO_HOLD, _SPARE_GROUP, _ENOUGH_SPARE = 30.0, 15.0, 4
# What stopping a rival's hold is worth to the last seat that can. Each seat that could still do
# it later takes a share of the duty, but a smaller one, as it may be unable or unwilling.
_HOLD_STOPPED, _LATER_SHARE = 120.0, 0.5
# What is left of a goal's worth while another seat holds one that will be claimed sooner.
_FORESTALLED = 0.25
# A rival with this many times an even share of the rivals' chances is the one to gang up on.
_CLEAR_LEAD = 1.5


class Rivalry(FittedAppraiser):
    def __init__(
        self,
        view: State,
        manners: Manners,
        leanings: Leanings = AS_FITTED,
        field: Field | None = None,
    ) -> None:
        super().__init__(view, manners.seat, leanings, field)
        self.manners, self.threats = manners, self.field.threats
        rivals, zeal = view.rivals_of(self.seat), leanings.zeal + manners.temperament.aggression
        for rival in rivals:
            weight = zeal * max(self.threats[rival], _LEAST_WEIGHT)
            bitterness = _REVENGE if manners.has_score_to_settle(rival) else _RANCOUR
            weight = min(weight + bitterness * manners.grudge(rival), 1)
            if self.is_winning(rival):
                weight = _LAST_CHANCE if rival in view.turn.claimants else 1
            self.weights[rival] = -weight
        self.leader = min(rivals, key=self._urgency)
        self.alarmed = self.is_winning(self.leader)

    def of(self, state: State) -> "Rivalry":
        other = Rivalry(state, self.manners, self.leanings, self.field)
        return other.with_premiums(self.premiums).with_breadth(self.breadth)

    def spoils(self, attack: Attack) -> float:
        if attack.seat != self.seat or self.view.controller(attack.target) == self.seat:
            return super().spoils(attack)
        return super().spoils(attack) + self._feelings(attack)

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
        return order.turns_before(self.view, seat)

    def nearness(self, seat: int, short: float, /) -> float:
        """The estimate knows nothing of goals that must be held (H1)."""
        if not self.view.options.hold_to_win:
            return super().nearness(seat, short)
        if short > 0:
            return -GROUP * short
        spare = _SPARE_GROUP * min(-short, _ENOUGH_SPARE)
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
