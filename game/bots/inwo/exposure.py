"""What a seat can expect to lose to its rivals before its next turn.

They go for a strong Group with many puppets and a weak defence. The weights are those of a
logistic fit to the losses in games among greedy bots that took no such care.
"""

from math import exp

from game.rules.core.structure import Structure
from game.rules.inwo import tally, values
from game.rules.inwo.survey import Survey

_ANY, _PER_GROUP, _PER_POWER, _PER_DEFENCE, _PER_LOYALTY = -2.2, 0.9, 0.2, -0.16, -1.2


def expected_loss(survey: Survey, structure: Structure) -> float:
    """In Groups."""
    nodes = structure.nodes
    return sum(
        _loss(survey, card, nodes[card].master, nodes[card].depth, len(structure.branch(card)))
        for card in structure.groups
    )


def added(survey: Survey, structure: Structure, master: str, card: str, count: int) -> float:
    """What hanging a branch of so many Groups from a master adds to that."""
    found = _loss(survey, card, master, structure.nodes[master].depth + 1, count)
    while master != structure.root:
        node, size = structure.nodes[master], len(structure.branch(master))
        found += _loss(survey, master, node.master, node.depth, size + count)
        found -= _loss(survey, master, node.master, node.depth, size)
        master = node.master
    return found


def _loss(survey: Survey, card: str, master: str, depth: int, size: int) -> float:
    defence = values.current(survey, card, "resistance") + tally.CLOSENESS.get(depth, 0)
    loyalties = len(set(survey.alignments(card)).intersection(survey.alignments(master)))
    lure = _ANY + _PER_GROUP * size + _PER_POWER * min(survey.power(card), 10)
    return size / (1 + exp(-lure - _PER_DEFENCE * min(defence, 40) - _PER_LOYALTY * loyalties))
