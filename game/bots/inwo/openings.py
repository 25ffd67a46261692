"""The attacks that a seat could make now, and what it could put into each."""

from collections.abc import Collection, Iterator, Sequence
from heapq import nlargest
from itertools import islice
from typing import NamedTuple

from game.bots.bot import Plan
from game.bots.inwo.appraisal import Appraiser
from game.bots.inwo.race import at_stake
from game.rules.core import sums
from game.rules.core.decisions import Choice
from game.rules.inwo import joining, tally, values, zones
from game.rules.inwo.joining import Side
from game.rules.inwo.records import NOBODY, Attack, Support, Viewpoint
from game.rules.inwo.state import State
from game.rules.inwo.survey import Survey
from game.rules.inwo.vocabulary import ORDINARY_ATTACKS

_MOST_TARGETS, _MOST_LEADERS = 8, 4
_LEAST_SWING = 2
# A Group that is attacked from hand leaves it, one way or the other.
_CARD_IN_HAND = 2.5
# What a Plot usually adds to a defence, and the chance that a hidden one can.
_SURPRISE, _SURPRISE_PER_PLOT = 10, 0.05


class Boost(NamedTuple):
    amount: int
    play: Choice
    # The Groups that it can be played on.
    hosts: frozenset[str]


class Prey(NamedTuple):
    """A target, with the kind of attack on it."""

    attack: Attack
    # The target and its puppets, and what they are worth apart from its own goal.
    cards: frozenset[str]
    spoils: float
    # What each Group's attack would need alone, and what each could add to another's, most first.
    leaders: dict[str, int]
    aid: dict[str, int]
    # What its owner's tokens could take off, and the chance that a hidden Plot takes more.
    guard: int = 0
    surprise: float = 0
    # What the attack costs beside tokens.
    stake: float = 0

    def overlaps(self, other: "Prey") -> bool:
        return not self.cards.isdisjoint(other.cards)

    def chance(self, total: int) -> float:
        usual = sums.chance(total - self.guard)
        return usual - self.surprise * (usual - sums.chance(total - self.guard - _SURPRISE))


class Assault(NamedTuple):
    prey: Prey
    leader: str
    helpers: tuple[str, ...]
    boost: Boost | None
    total: int

    @property
    def spent(self) -> tuple[str, ...]:
        return self.leader, *self.helpers, *((self.boost.play.card,) if self.boost else ())

    @property
    def chance(self) -> float:
        return self.prey.chance(self.total)

    @property
    def plan(self) -> Plan:
        """Aid that only a defence would call for is held back until there is one."""
        prey, boost, helpers, total = self.prey, self.boost, list(self.helpers), self.total
        hosts = [card for card in (self.leader, *helpers) if boost and card in boost.hosts][:1]
        for card in reversed(self.helpers):
            if card not in hosts and total - prey.aid[card] >= sums.HIGHEST_SUCCESS:
                helpers.remove(card)
                total -= prey.aid[card]
        return (
            Choice("lead", self.leader),
            Choice("attack", self.leader, prey.attack.target, prey.attack.kind),
            *(Choice("aid", card) for card in helpers),
            *((boost.play,) if boost else ()),
        )


class Openings:
    def __init__(self, judge: Appraiser, leaders: Sequence[str], cards: Sequence[str]) -> None:
        self._judge, self._leaders = judge, leaders
        self._ready = _ready(judge.view, judge.seat)
        self.boosts = sorted(
            _boosts(judge.survey, judge.seat, self._ready), key=lambda b: -b.amount
        )
        found = (self._prey(*each) for each in self._promising(cards))
        self.prey = list(islice(filter(None, found), _MOST_TARGETS))

    def assaults(self, prey: Prey, free: Collection[str]) -> Iterator[Assault]:
        """The sensible ones that the free tokens and Plots allow."""
        boosts = [each for each in self.boosts if each.play.card in free]
        for leader, total in prey.leaders.items():
            if leader not in free:
                continue
            helpers = [card for card in prey.aid if card != leader and card in free]
            bare = Assault(prey, leader, (), None, total)
            yield from _with_aid(bare, helpers)
            if total - prey.guard < sums.HIGHEST_SUCCESS and (
                boosted := _boosted(bare, boosts, helpers)
            ):
                yield from _with_aid(boosted, [c for c in helpers if c not in boosted.helpers])

    def _promising(self, cards: Sequence[str]) -> list[tuple[Attack, list[str]]]:
        """By rough sums, which are quick: the best attacks first, each with its best leaders."""
        judge, view, seat = self._judge, self._judge.view, self._judge.seat
        roomy = [c for c in self._leaders if view.players[seat].structure.open_arrows_of(c)]
        found = []
        for attack in _conceivable(view, seat, cards):
            able = roomy if attack.kind == "control" else self._leaders
            if able and (swing := judge.swing(attack)) > _LEAST_SWING:
                rough = {leader: _rough_total(judge.survey, attack, leader) for leader in able}
                promise = min(max(rough.values()), sums.HIGHEST_SUCCESS) + min(swing / 2, 25)
                found.append((promise, attack, nlargest(len(able), rough, key=rough.__getitem__)))
        return [each[1:] for each in sorted(found, key=lambda each: -each[0])]

    def _prey(self, attack: Attack, leaders: list[str]) -> Prey | None:
        survey, view = self._judge.survey, self._judge.view
        drafts = (joining.draft(survey, attack.kind, card, attack.target) for card in leaders)
        allowed = (each for each in drafts if not joining.attack_refusal(survey, each))
        if not (legal := list(islice(allowed, _MOST_LEADERS))):
            return None
        owner, unled = view.controller(attack.target), legal[0]._replace(supports=())
        aid = _support(survey, unled, self._ready, "aid")
        totals = {each.leader: tally.needed(survey, each) for each in legal}
        cards = frozenset(at_stake(view, attack.target))
        prey = Prey(attack, cards, self._judge.spoils(attack), totals, aid)
        if owner == NOBODY:
            safe = attack.target in (*view.turn.tried, *view.uncontrolled)
            return prey._replace(stake=_CARD_IN_HAND * (not safe))
        guard = sum(_support(survey, legal[0], _ready(view, owner), "oppose").values())
        most = max(totals.values()) + sum(aid.values()) + sum(b.amount for b in self.boosts[:1])
        surprise = _SURPRISE_PER_PLOT * len(view.players[owner].plots)
        return prey._replace(guard=guard, surprise=surprise) if sums.chance(most - guard) else None


def _ready(state: State, seat: int) -> list[str]:
    return [card for card in state.players[seat].structure.nodes if card in state.tokens]


def _conceivable(view: State, seat: int, cards: Sequence[str]) -> Iterator[Attack]:
    for card in cards:
        owner = view.controller(card)
        if owner != seat and (owner != NOBODY or not zones.entry_refusal(view, card)):
            kinds = ORDINARY_ATTACKS if view.holder(card) == NOBODY else ORDINARY_ATTACKS[:1]
            yield from (Attack(kind, seat, card) for kind in kinds)


def _boosts(survey: Survey, seat: int, ready: list[str]) -> Iterator[Boost]:
    """The Plots in hand that add to a Group's action at no further price."""
    for card in survey.state.players[seat].plots:
        for number, play in enumerate(survey.state.card(card).plays, 1):
            if play.lasts == "action" and not play.prices and (effect := play.effect("add")):
                hosts = frozenset(survey.find(play.pick, Viewpoint(card, seat), ready))
                yield Boost(effect.amount, Choice("play", card, option=str(number)), hosts)


def _rough_total(survey: Survey, attack: Attack, leader: str) -> int:
    control, target = attack.kind == "control", attack.target
    shared = len(set(survey.alignments(leader)).intersection(survey.alignments(target)))
    likeness = tally.ALIGNMENT_WEIGHT * shared * (1 if control else -1)
    defence = values.current(survey, target, "resistance" if control else "power")
    return survey.power(leader) + likeness - defence - tally.closeness(survey, target, attack.seat)


def _support(survey: Survey, attack: Attack, cards: list[str], side: Side) -> dict[str, int]:
    """What each Group that may join would count for, the most first."""
    able = (c for c in cards if joining.support_refusal(survey, attack, c, side) is None)
    found = {c: tally.worth(survey, attack, Support(c, side, NOBODY))[0] for c in able}
    return {card: found[card] for card in sorted(found, key=lambda c: -found[c]) if found[card]}


def _joined(assault: Assault, card: str) -> Assault:
    prey, leader, helpers, boost, total = assault
    return Assault(prey, leader, (*helpers, card), boost, total + prey.aid[card])


def _boosted(bare: Assault, boosts: list[Boost], helpers: list[str]) -> Assault | None:
    """With the best Plot that suits the leader, or else the weakest helper that can carry one."""
    for host in (bare.leader, *reversed(helpers)):
        for boost in boosts:
            if host in boost.hosts:
                boosted = bare._replace(boost=boost, total=bare.total + boost.amount)
                return boosted if host == bare.leader else _joined(boosted, host)
    return None


def _with_aid(bare: Assault, helpers: list[str]) -> Iterator[Assault]:
    """Alone, with any one helper, and with more and more of the strongest or of the weakest."""
    enough = sums.HIGHEST_SUCCESS + bare.prey.guard
    yield bare
    if bare.total >= enough:
        return
    yield from (_joined(bare, card) for card in helpers[1:-1])
    for order in (helpers, helpers[::-1])[: len(helpers)]:
        assault = bare
        for card in order:
            yield (assault := _joined(assault, card))
            if assault.total >= enough:
                break
