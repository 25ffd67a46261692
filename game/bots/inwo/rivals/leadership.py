"""Picks Groups for how well they would lead attacks on the others that a seat has to take."""

from collections.abc import Sequence

from game.bots.bot import Plan
from game.bots.inwo.rivals.appraisal import GROUP, card_worth
from game.bots.inwo.rivals.goal_distance import GoalDistance
from game.rules.core import sums
from game.rules.core.alignments import compare
from game.rules.core.decisions import Choice, Decision
from game.rules.inwo.attack_strength import ALIGNMENT_WEIGHT
from game.rules.inwo.state import State
from game.rules.inwo.state_parts import Attack

_WEIGHTS = {"shared": ALIGNMENT_WEIGHT, "opposed": -ALIGNMENT_WEIGHT}
# A lead can be expected to make so many attacks, if it has the arrows.
_ATTACKS = 2
_PER_RESISTANCE = 0.4


def chance(view: State, leader: str, cards: Sequence[str]) -> float:
    """By print and unaided, against the easier half of the Groups among some cards (N11.2)."""
    own, chances = view.card(leader), []
    for other in (view.card(card) for card in cards if card != leader):
        if other.kind == "group":
            relations = compare(own.alignments, other.alignments, view.pack.alignments)
            bonus = sum(_WEIGHTS.get(relation, 0) for relation, _, _ in relations)
            chances.append(sums.chance(own.power + bonus - other.resistance))
    easier = sorted(chances)[len(chances) // 2 :]
    return sum(easier) / len(easier) if easier and own.exits else 0


def lead(view: State, decision: Decision) -> Plan:
    """The first puppet (N2.4)."""
    seat, offers = decision.seats[0], decision.offers("pick")
    race, cards = GoalDistance(view, seat), [offer.card for offer in offers]

    def merit(offer: Choice) -> float:
        card = view.card(offer.card)
        captures = min(len(card.exits), _ATTACKS) * chance(view, offer.card, cards)
        short = race.short_after([Attack("control", seat, offer.card)])
        return card_worth(card) + _PER_RESISTANCE * card.resistance + GROUP * (captures - short)

    return tuple(sorted(offers, key=merit)[-1:])
