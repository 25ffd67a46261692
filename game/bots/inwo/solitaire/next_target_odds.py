"""The chance of winning over the next Target, taken over all that it might be."""

from collections.abc import Collection, Iterable
from functools import cache
from operator import add

from game.rules.core import sums
from game.rules.core.alignments import Alignment, compare
from game.rules.inwo import attack_strength, card_numbers, joining, wariness
from game.rules.inwo.effects_in_force import EffectInForce
from game.rules.inwo.state import State
from game.rules.inwo.survey import Survey

Alignments = tuple[Alignment, ...]

# How common each Resistance is among Groups, in hundredths.
_RESISTANCES = {1: 8, 2: 11, 3: 16, 4: 26, 5: 14, 6: 19, 7: 4, 8: 2}
# A Group's Power is less than its Resistance by about this much.
_EASIER_TO_DESTROY = 2
# How much of a bonus against an attribute, such as Media, counts against any Target.
_SHARE_OF_ATTRIBUTE = 0.06
# Of the other Target, of the one attacked, and of its attacker, for the ranks that count them.
_USUAL_POWER, _USUAL_ARROWS, _USUAL_DEPTH = 2, 1, 1
# What Plots and saved tokens add to an attack, on average.
_USUAL_EXTRAS = 3


@cache
def _likely_targets(known: Alignments) -> list[tuple[str, ...]]:
    """None, one or two alignments, each of them as common as the next."""
    pairs = zip(known, known[3:] + known[:3], strict=False)
    twos = [(one.name, other.name) for one, other in pairs if one.opposite != other.name]
    return [(), (), (), *((each.name,) for each in known), *twos]


@cache
def _meetings(own: tuple[str, ...], known: Alignments) -> list[tuple[int, bool]]:
    """For each likely Target: what a leader's alignments add, and whether any is shared."""
    by_name, found = {each.name: each for each in known}, []
    for target in _likely_targets(known):
        relations = [relation for relation, _, _ in compare(own, target, by_name)]
        net = relations.count("shared") - relations.count("opposed")
        found.append((attack_strength.ALIGNMENT_WEIGHT * net, "shared" in relations))
    return found


@cache
def _chance(strength: int) -> float:
    return sum(sums.chance(strength - each) * share for each, share in _RESISTANCES.items()) / 100


def _better_of_two(chances: list[float]) -> float:
    """The mean of the higher of two that are drawn from these."""
    ways = ((2 * place + 1) * chance for place, chance in enumerate(sorted(chances)))
    return sum(ways) / len(chances) ** 2


def _usual_wariness(state: State) -> float:
    options = state.options
    varying = _USUAL_POWER * options.solidarity + _USUAL_ARROWS * options.connections
    return sums.needed([*wariness.of_any_target(state)]) - varying - _USUAL_DEPTH * options.leaks


class NextTargetOdds:
    def __init__(self, survey: Survey, *, kills_count: bool) -> None:
        self._survey, self._kills_count = survey, kills_count
        self._wariness = _usual_wariness(survey.state)
        self._known = tuple(survey.state.pack.alignments.values())
        self._targets = _likely_targets(self._known)
        # For each likely Target: what a card adds as aid, and what more it adds as the leader.
        self._aid: dict[str, list[int]] = {}
        self._lead: dict[str, list[float]] = {}
        bonuses = [(force, self._bonus(force)) for force in survey.in_force("attack_bonus")]
        for card in survey.state.active.structure.nodes:
            self._add(card, bonuses)

    def _add(self, card: str, bonuses: list[tuple[EffectInForce, list[float]]]) -> None:
        survey = self._survey
        power, always = survey.power(card), joining.global_power(survey, card)
        meetings = _meetings(survey.alignments(card), self._known)
        if survey.in_force("no_aid"):
            aid = [0] * len(meetings)
        else:
            aid = [power if alike else always for _, alike in meetings]
        self._aid[card] = aid
        if self._kills_count:
            power += _EASIER_TO_DESTROY
        lead: list[float] = [
            power + net - given for (net, _), given in zip(meetings, aid, strict=True)
        ]
        for force, amounts in bonuses:
            during = force.effect.during
            if survey.matches(during.leader or during.attacker, card, force.at):
                lead = list(map(add, lead, amounts))
        self._lead[card] = lead

    def _bonus(self, force: EffectInForce) -> list[float]:
        during, survey = force.effect.during, self._survey
        kind = "destroy" if self._kills_count else "control"
        useless = kind not in (during.attacks or (kind,)) or during.master or during.between
        if useless or force.effect.rival or force.at.seat != survey.state.turn.seat:
            return [0] * len(self._targets)
        amount = card_numbers.amount_of(survey, force)
        wanted = [clause.traits[0] for clause in during.target if len(clause.traits) == 1]
        attributes = sum(name not in survey.state.pack.alignments for name in wanted)
        share = _SHARE_OF_ATTRIBUTE * attributes if during.target else 1
        return [amount * (any(name in wanted for name in each) or share) for each in self._targets]

    def chance(self, ready: Collection[str], with_room: Collection[str]) -> float:
        """If the Groups that are `ready` have tokens, and the best of those `with_room` leads."""
        leads = [self._lead[card] for card in ready if card in with_room or self._kills_count]
        if not leads:
            return 0
        aid = map(sum, zip(*(self._aid[card] for card in ready), strict=True))
        return self._mean(map(add, aid, map(max, zip(*leads, strict=True))))

    def chance_forewarned(self, groups: Collection[str], with_room: Collection[str]) -> float:
        """If the Illuminati has a token, and so has whichever Group suits the Target best."""
        root, pairs = self._survey.state.active.illuminati, []
        for card in {root, *groups}:
            aid = self._aid[root]
            if card != root:
                aid = list(map(add, aid, self._aid[card]))
            for leader in {root, card}:
                if leader in with_room or self._kills_count:
                    pairs.append(map(add, aid, self._lead[leader]))
        if not pairs:
            return 0
        return self._mean(max(each) + _USUAL_EXTRAS for each in zip(*pairs, strict=True))

    def _mean(self, strengths: Iterable[float]) -> float:
        chances = []
        for strength in strengths:
            whole, part = divmod(strength + self._wariness, 1)
            chances.append(_chance(int(whole)) * (1 - part) + _chance(int(whole) + 1) * part)
        if self._survey.state.options.choices:
            return _better_of_two(chances)
        return sum(chances) / len(chances)
