"""An attack in mind: its leader, its helpers and the Plot that adds to it."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from game.bots.bot import Plan
from game.rules.core import sums
from game.rules.core.decisions import Choice
from game.rules.inwo.state_parts import Attack

# What a Plot usually adds to an attack or a defence.
USUAL_BOOST = 10


class Boost(NamedTuple):
    """A Plot as it would be played on one Group, which must act with its full Power."""

    amount: int
    play: Choice
    host: str
    leader_only: bool


class LeaderOption(NamedTuple):
    card: str
    # What its attack would need if it were made alone.
    total: int
    # Those that could aid it, the strongest first.
    helpers: tuple[str, ...]
    boosts: tuple[Boost, ...]
    # What rivals are likely to take back, for the place that a capture would have.
    risk: float


class Objective(NamedTuple):
    """A target, with the kind of attack on it."""

    attack: Attack
    # The target and its puppets, and what they are worth apart from the attacker's goal.
    cards: frozenset[str]
    spoils: float
    leads: tuple[LeaderOption, ...]
    aid: dict[str, int]
    # What its owner's tokens could take off, and the chance that a hidden Plot takes more.
    guard: int = 0
    surprise: float = 0
    # What the other seats' tokens could take off, and the chance that they do.
    bystanders: int = 0
    meddling: float = 0
    # The chance that a boost is cancelled.
    cancel: float = 0
    # What the attack costs beside tokens.
    stake: float = 0

    def overlaps(self, other: "Objective") -> bool:
        return not self.cards.isdisjoint(other.cards)


class PlannedAttack(NamedTuple):
    objective: Objective
    leader: str
    helpers: tuple[str, ...]
    boost: Boost | None
    total: int
    risk: float

    @property
    def spent(self) -> tuple[str, ...]:
        return self.leader, *self.helpers, *((self.boost.play.card,) if self.boost else ())

    @property
    def defended(self) -> int:
        return self.total - self.objective.guard

    @property
    def opposed_by_all(self) -> int:
        return self.defended - self.objective.bystanders

    @property
    def chance(self) -> float:
        left_alone = self._chance_at(self.defended)
        if not self.objective.bystanders:
            return left_alone
        lost = left_alone - self._chance_at(self.opposed_by_all)
        return left_alone - self.objective.meddling * lost

    def _chance_at(self, total: int) -> float:
        usual = sums.chance(total)
        upset = self.objective.surprise + (self.objective.cancel if self.boost else 0)
        return usual - upset * (usual - sums.chance(total - USUAL_BOOST))

    @property
    def plan(self) -> Plan:
        """Aid that only a defence would call for is held back until there is one."""
        objective, boost, helpers, total = (
            self.objective,
            self.boost,
            list(self.helpers),
            self.total,
        )
        for card in reversed(self.helpers):
            if total - objective.aid[card] >= sums.HIGHEST_SUCCESS and not (
                boost and boost.host == card
            ):
                helpers.remove(card)
                total -= objective.aid[card]
        return (
            Choice("lead", self.leader),
            Choice("attack", self.leader, objective.attack.target, objective.attack.kind),
            *(Choice("aid", card) for card in helpers),
            *((boost.play,) if boost else ()),
        )

    def joined_by(self, card: str) -> "PlannedAttack":
        objective, leader, helpers, boost, total, risk = self
        return PlannedAttack(
            objective, leader, (*helpers, card), boost, total + objective.aid[card], risk
        )


def on(objective: Objective, free: Collection[str]) -> Iterator[PlannedAttack]:
    """The sensible ones that the free tokens and Plots allow."""
    for lead in objective.leads:
        if lead.card not in free:
            continue
        helpers = [card for card in lead.helpers if card in free]
        bare = PlannedAttack(objective, lead.card, (), None, lead.total, lead.risk)
        yield from _with_aid(bare, helpers)
        if bare.opposed_by_all >= sums.HIGHEST_SUCCESS:
            continue
        if boost := next((b for b in lead.boosts if b.play.card in free and b.host in free), None):
            boosted = PlannedAttack(
                objective, lead.card, (), boost, lead.total + boost.amount, lead.risk
            )
            boosted = boosted if boost.host == lead.card else boosted.joined_by(boost.host)
            yield from _with_aid(boosted, [card for card in helpers if card != boost.host])


def _with_aid(bare: PlannedAttack, helpers: list[str]) -> Iterator[PlannedAttack]:
    """Alone, with any one helper, and with more and more of the strongest or of the weakest."""
    yield bare
    if bare.opposed_by_all >= sums.HIGHEST_SUCCESS:
        return
    yield from map(bare.joined_by, helpers[1:-1])
    for order in (helpers, helpers[::-1])[: len(helpers)]:
        planned = bare
        for card in order:
            yield (planned := planned.joined_by(card))
            if planned.opposed_by_all >= sums.HIGHEST_SUCCESS:
                break
