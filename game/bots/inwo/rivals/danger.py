"""How likely a Group is to be taken or destroyed before its player's next turn.

Rivals go for a strong Group with many puppets and a weak defence.
"""

from math import exp

from game.rules.core.structure import Structure
from game.rules.inwo import attack_strength, card_numbers, joining
from game.rules.inwo.survey import Survey

MOST_DEFENCE = 40
_MOST_POWER = 10


class Danger:
    """The greedy bot's rule of thumb. A lure is the log of the odds for a Group on its own."""

    per_guard, per_shield = -0.16, 0.0
    # The chance that a rival's hidden Plot can defend a given Group.
    surprise = 0.05
    # In placing a Group, the open arrows that it would give up to save one Group.
    in_arrows = 8

    def lure(self, survey: Survey, structure: Structure, card: str, master: str) -> float:
        power, defence, loyalties = figures(survey, structure, card, master)
        return -2.2 + 0.2 * power - 0.16 * defence - 1.2 * loyalties

    def stake(self, _card: str, size: float, /) -> float:
        """What is lost with the head of a branch of so many Groups."""
        return size

    def loss(self, card: str, lure: float, size: float) -> float:
        return self.stake(card, size) / (1 + exp(min(-lure - self._for_size(size), 50)))

    def _for_size(self, size: float) -> float:
        return 0.9 * size


def figures(survey: Survey, structure: Structure, card: str, master: str) -> tuple[int, int, int]:
    """A Group's Power, its defence under a master, and the alignments that the two share."""
    closeness = attack_strength.CLOSENESS.get(structure.nodes[master].depth + 1, 0)
    defence = min(card_numbers.current(survey, card, "resistance") + closeness, MOST_DEFENCE)
    loyalties = len(set(survey.alignments(card)).intersection(survey.alignments(master)))
    return min(survey.power(card), _MOST_POWER), defence, loyalties


def guard(survey: Survey, structure: Structure, token: str, card: str, master: str) -> int:
    """What one card's token would add to a Group's defence (N10.8, N10.9)."""
    if token not in structure:
        return 0
    if token == card:
        return 2 * survey.power(card)
    kin = token == master or structure.nodes[token].master == card
    alike = not set(survey.alignments(card)).isdisjoint(survey.alignments(token))
    return survey.power(token) if kin or alike else joining.global_power(survey, token)


def is_shield(survey: Survey, plot: str, card: str) -> bool:
    """Whether a Plot in hand could add to a Group's defence."""
    plays = (play for play in survey.state.card(plot).plays if "defence" in play.kinds)
    traits = set(survey.traits(card))
    return any(traits.issuperset(clause.traits) for play in plays for clause in play.pick)
