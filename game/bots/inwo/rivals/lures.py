"""What draws rivals to one seat's Groups, or keeps them off."""

from functools import cache
from math import log
from statistics import fmean

from game.bots.inwo.rivals.danger import Danger, figures
from game.bots.search import estimate
from game.rules.core.alignments import compare
from game.rules.core.structure import Structure
from game.rules.inwo import attack_strength, joining, shields
from game.rules.inwo.effects_in_force import EffectInForce
from game.rules.inwo.grammar import covers_structure
from game.rules.inwo.survey import Survey

# The file in data/bots that tools/fit_dangers.py writes.
WEIGHTS = "inwo-dangers"
MOST_POWER = 8
# Aid counts for less than a lead, as each token that gives it could have made an attack itself.
_AID_SHARE, _MOST_AID, _MOST_REACH = 0.5, 16, 30
_BY_RELATION = {"shared": 1, "opposed": -1, "resonant": 0}
# Plots that defend also attack, so they are soon spent. By round, against their share of a hand.
_FRESHNESS = (0.8, 0.4, 0.3)


class FittedDanger(Danger):
    """It counts a loss in Groups and Power, as rivals gain most by the strong."""

    in_arrows = 12

    def __init__(self, survey: Survey, seat: int) -> None:
        fitted = estimate.weights(WEIGHTS)
        self._weights, self._survey = fitted["loss"], survey
        freshness = _FRESHNESS[min(max(survey.state.turn.round, 1), len(_FRESHNESS)) - 1]
        self.surprise = freshness * fitted["plots"]["shield"]
        self.per_guard, self.per_shield = self._weights["guard"], self._weights["shield"]
        self._lures = Lures(survey, seat)

    def lure(self, survey: Survey, structure: Structure, card: str, master: str) -> float:
        features = self._lures.of(survey, structure, card, master)
        return sum(self._weights[name] * value for name, value in features.items())

    def stake(self, card: str, size: float, /) -> float:
        return size + min(self._survey.power(card), MOST_POWER)

    def _for_size(self, size: float) -> float:
        return self._weights["size"] * log(size)


class Lures:
    def __init__(self, survey: Survey, seat: int) -> None:
        self._survey, self._seat = survey, seat
        self._reaches = cache(self._reaches_of)
        self._immunities = self._over_all("immune")
        self._shelter = sum(force.effect.amount for force in self._over_all("defence"))

    def of(self, survey: Survey, structure: Structure, card: str, master: str) -> dict[str, float]:
        """Of one of its Groups, or of one that it might hang from a master."""
        power, defence, loyalties = figures(survey, structure, card, master)
        traits, reaches = survey.traits(card), self._reaches(card)
        is_secret = "Secret" in traits and not survey.state.options.simple_secrecy
        can_be_struck = "Place" in traits or "Personality" in traits
        return {
            "any": 1,
            "power": power,
            "defence": defence + self._shelter,
            "loyalty": loyalties,
            "depth": min(structure.nodes[master].depth, 2),
            "struck": can_be_struck,
            "best_reach": max(reaches, default=0),
            "mean_reach": fmean(reaches or [0]),
            "secret": is_secret,
        }

    def _over_all(self, family: str) -> list[EffectInForce]:
        """The seat's effects that protect each of its Groups from capture."""
        return [
            force
            for force in self._survey.of_seat(family, self._seat)
            if covers_structure(force.effect.during.target)
            and "control" in (force.effect.during.attacks or ("control",))
        ]

    def _reaches_of(self, card: str) -> list[float]:
        rivals = self._survey.state.rivals_of(self._seat)
        return [min(self._reach(rival, card), _MOST_REACH) for rival in rivals]

    def _reach(self, rival: int, target: str) -> float:
        """What a rival could bring to an attack to control (N10.6, N10.8, N11.2)."""
        survey, structure = self._survey, self._survey.state.players[rival].structure
        theirs, known = survey.alignments(target), survey.state.pack.alignments
        leads, aid = {}, {}
        for card in structure.nodes:
            if any(shields.is_wary_of(survey, force, card) for force in self._immunities):
                continue
            meetings = [each[0] for each in compare(survey.alignments(card), theirs, known)]
            power = survey.power(card)
            aid[card] = power if "shared" in meetings else joining.global_power(survey, card)
            if card in structure.with_room:
                likeness = sum(map(_BY_RELATION.__getitem__, meetings))
                leads[card] = power + attack_strength.ALIGNMENT_WEIGHT * likeness
        if not leads:
            return 0
        leader = max(leads, key=leads.__getitem__)
        backing = 0 if survey.in_force("no_aid") else sum(aid.values()) - aid[leader]
        return leads[leader] + self._bonus(rival, target) + _AID_SHARE * min(backing, _MOST_AID)

    def _bonus(self, rival: int, target: str) -> int:
        """For any attempt (N10.11)."""
        found = 0
        for force in self._survey.of_seat("attack_bonus", rival):
            during = force.effect.during
            if not during.leader and "control" in (during.attacks or ("control",)):
                fits = not during.target or self._survey.matches(during.target, target, force.at)
                found += force.effect.amount if fits else 0
        return found
