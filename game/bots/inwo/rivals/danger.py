"""How likely a Group is to be taken or destroyed before its player's next turn.

Rivals go for a strong Group with many puppets and a weak defence.
"""

from math import exp, log

from game.bots.search import estimate
from game.rules.core.structure import Structure
from game.rules.inwo import attack_strength, card_numbers, joining
from game.rules.inwo.survey import Survey

# The file in data/bots that tools/fit_dangers.py writes.
WEIGHTS = "inwo-dangers"
MOST_DEFENCE = 40
_MOST_POWER, _MOST_REACH = 10, 30
# Plots that defend also attack, so they are soon spent. By round, against their usual share.
_FRESHNESS = (1.6, 0.8, 0.5)


class Danger:
    """The greedy bot's rule of thumb. A lure is the log of the odds for a Group on its own."""

    per_guard, per_shield = -0.16, 0.0
    # The chance that a rival's hidden Plot can defend a given Group.
    surprise = 0.05
    # In placing a Group, the open arrows that it would give up to save one Group.
    in_arrows = 8

    def lure(self, survey: Survey, structure: Structure, card: str, master: str) -> float:
        power, defence, loyalties = _figures(survey, structure, card, master)
        return -2.2 + 0.2 * power - 0.16 * defence - 1.2 * loyalties

    def loss(self, lure: float, size: float) -> float:
        """In Groups, for the head of a branch of so many."""
        return size / (1 + exp(min(-lure - 0.9 * size, 50)))


class FittedDanger(Danger):
    """It also heeds secrecy, and what the rivals have that could join an attack."""

    in_arrows = 35

    def __init__(self, survey: Survey, seat: int) -> None:
        fitted = estimate.weights(WEIGHTS)
        self._weights = fitted["loss"]
        freshness = _FRESHNESS[min(max(survey.state.turn.round, 1), len(_FRESHNESS)) - 1]
        self.surprise = freshness * fitted["plots"]["shield"]
        self.per_guard, self.per_shield = self._weights["guard"], self._weights["shield"]
        self.lures = Lures(survey, seat)

    def lure(self, survey: Survey, structure: Structure, card: str, master: str) -> float:
        features = self.lures.of(survey, structure, card, master)
        return sum(self._weights[name] * value for name, value in features.items())

    def loss(self, lure: float, size: float) -> float:
        return size / (1 + exp(min(-lure - self._weights["size"] * log(size), 50)))


class Lures:
    """What draws rivals to one seat's Groups, or keeps them off."""

    def __init__(self, survey: Survey, seat: int) -> None:
        self._survey, self._seat = survey, seat
        self._reaches: dict[tuple[str, ...], int] = {}

    def of(self, survey: Survey, structure: Structure, card: str, master: str) -> dict[str, float]:
        power, defence, loyalties = _figures(survey, structure, card, master)
        if (alignments := survey.alignments(card)) not in self._reaches:
            rivals = self._survey.state.rivals_of(self._seat)
            reaches = (self._reach(rival, set(alignments)) for rival in rivals)
            self._reaches[alignments] = min(max(reaches, default=0), _MOST_REACH)
        return {
            "any": 1,
            "power": power,
            "defence": defence,
            "loyalty": loyalties,
            "reach": self._reaches[alignments],
            "secret": "Secret" in survey.traits(card) and not survey.state.options.simple_secrecy,
        }

    def _reach(self, rival: int, alignments: set[str]) -> int:
        """All that a rival's Groups could bring to an attack to control (N10.6, N10.8, N11.2)."""
        survey, aid, most_shared = self._survey, 0, 0
        for card in survey.state.players[rival].structure.nodes:
            shared = len(alignments.intersection(survey.alignments(card)))
            aid += survey.power(card) if shared else joining.global_power(survey, card)
            most_shared = max(most_shared, shared)
        return aid + attack_strength.ALIGNMENT_WEIGHT * most_shared


def _figures(survey: Survey, structure: Structure, card: str, master: str) -> tuple[int, int, int]:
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
