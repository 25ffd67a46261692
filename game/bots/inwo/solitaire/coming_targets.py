"""The chance of winning over one of the next Targets, where those are on show (L4.10)."""

from collections.abc import Collection
from typing import NamedTuple

from game.bots.inwo.solitaire import attacking
from game.rules.core import sums
from game.rules.inwo import attack_strength, goal_counts, joining, zones
from game.rules.inwo.goal_progress import Progress
from game.rules.inwo.state import State
from game.rules.inwo.state_parts import Attack, Support, Viewpoint
from game.rules.inwo.survey import Survey
from game.rules.inwo.vocabulary import AttackKind

# What a capture is worth, in Groups, if it counts twice; and more for each arrow that it brings.
_DOUBLED, _ARROW = 1.8, 0.08
# The part of a Group that a Plot is worth, which an attack would use up.
_PLOT_SPENT = 0.2
# What is gained by aid that the attack can do without, and so leaves for a later turn.
_SPARED = 0.004
_MOST_SPARED = 8
# How often the next turn's Plot brings a boost that fits, and what that adds.
_LUCKY_PLOT, _BOOST = 0.25, 10


class _Approach(NamedTuple):
    """One leader's attack on one Target."""

    needed: int
    # By Group: what its token adds, and what a Plot in hand would add to that.
    aid: dict[str, int]
    boosts: dict[str, int]


class ComingTargets:
    def __init__(self, state: State, standing: list[Progress]) -> None:
        trial = state.copy()
        trial.turn.phase, trial.turn.pair = "main", state.coming
        for card in state.coming:
            zones.put(trial, card, "target", "drawn")
        self._survey = Survey(trial)
        hunts = any(each.goal.kind == "destroyed" for each in standing)
        self._kind: AttackKind = "destroy" if hunts else "control"
        groups = (card for card in state.coming if state.card(card).kind == "group")
        self._worths = {
            card: self._worth(card, standing)
            for card in groups
            if not zones.entry_refusal(trial, card)
        }
        self._approaches: dict[tuple[str, str], _Approach | None] = {}

    def _worth(self, target: str, standing: list[Progress]) -> float:
        if self._kind == "destroy":
            return 1
        state = self._survey.state
        doubled = any(
            self._survey.find(each.goal.double, Viewpoint(each.card, state.turn.seat), [target])
            for each in standing
            if each.goal.double
            and each.groups
            and len(each.groups.doubled) < goal_counts.MOST_DOUBLED
        )
        return (_DOUBLED if doubled else 1) + _ARROW * (len(state.card(target).exits) - 1)

    def chance(self, ready: Collection[str], with_room: Collection[str]) -> float:
        """In Groups, if those that are `ready` have tokens, and the best `with_room` leads."""
        leaders = [card for card in ready if card in with_room or self._kind == "destroy"]
        gains = (self._gain(leader, target, ready) for leader in leaders for target in self._worths)
        return max(gains, default=0)

    def _gain(self, leader: str, target: str, ready: Collection[str]) -> float:
        if (leader, target) not in self._approaches:
            self._approaches[leader, target] = self._approach(leader, target)
        if (approach := self._approaches[leader, target]) is None:
            return 0
        needed = approach.needed + sum(approach.aid.get(card, 0) for card in ready)
        boost = max(approach.boosts.get(card, 0) for card in ready)
        chance = max(sums.chance(needed), sums.chance(needed + boost) - _PLOT_SPENT)
        chance += _LUCKY_PLOT * max(sums.chance(needed + _BOOST) - _PLOT_SPENT - chance, 0)
        spared = min(max(needed - sums.HIGHEST_SUCCESS, 0), _MOST_SPARED)
        return chance * self._worths[target] + _SPARED * spared

    def _approach(self, leader: str, target: str) -> _Approach | None:
        survey = self._survey
        attack = joining.draft(survey, self._kind, leader, target)
        if joining.attack_refusal(survey, attack):
            return None
        cards = list(survey.state.active.structure.nodes)
        aid = {card: self._aid(attack, card) for card in cards if card != leader}
        boosts = {each.host: each.amount for each in attacking.boosts(survey, attack, cards)}
        return _Approach(attack_strength.needed(survey, attack), aid, boosts)

    def _aid(self, attack: Attack, card: str) -> int:
        return attack_strength.worth(self._survey, attack, Support(card, "aid", attack.seat))[0]
