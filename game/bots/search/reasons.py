"""Why one plan beats another.

The terms of the estimate say in which topic it gains. The two plans' tallies then say what, in
that topic, is different on the table. A difference in a topic that gained little is never given.
"""

from collections.abc import Callable, Iterator
from statistics import median
from typing import NamedTuple

from game.bots.search.prospect import Prospect
from game.bots.search.tally import Figure, Tally

_MOST_REASONS = 2
# A topic is a cause if it gains at least this share of what the leading topic gains.
_A_CAUSE = 0.3
# The least differences worth a word: in a chance, and in the mean of a count.
_LIKELIER, _MORE = 0.02, 0.5
# A card that the other plan ends with less often than this is one that it does not bring.
_SELDOM = 0.1
_FIGURES_OF: dict[str, tuple[Figure, ...]] = {
    "money": ("income", "money", "ready"),
    "room": ("arrows",),
    "strength": ("power",),
    "prey": ("waiting",),
    "tokens": ("tokens",),
    "cards": ("hand", "resources"),
}


class Cause(NamedTuple):
    # The last part of its phrase's key.
    code: str
    card: str = ""
    amount: int = 0
    need: int = 0
    # With the advised plan, and with the other.
    chances: tuple[float, float] = (0, 0)
    seat: int = 0
    # Whether its card is taken by a later move of the turn, which the plan makes possible.
    later: bool = False


class Comparison:
    def __init__(self, better: Prospect, worse: Prospect, now: list[Tally], seat: int) -> None:
        """`now` has every seat's tally, as this seat's view shows it."""
        self._better, self._worse, self._now, self._seat = better, worse, now[seat], seat
        named = {card for choice in better.plan for card in (choice.card, choice.target)}
        self._named = (named | {self._now.target}) - {""}
        # No other card is mentioned, as it would be one of the search's own guesses.
        self._seen = {*self._named, *self._now.hand, *self._now.waiting, *self._now.uncontrolled}
        self._seen |= {*self._now.with_tokens, *(card for tally in now for card in tally.groups)}
        self._rivals = {rival: tally for rival, tally in enumerate(now) if rival != seat}

    def reasons(self) -> tuple[Cause, ...]:
        if decisive := next(filter(_shows_a_difference, self._decisive()), None):
            return (decisive,)
        topics = self._causes()
        found = [reason for topic in topics if (reason := next(self._within(topic), None))]
        if not found and topics:
            found = [Cause(f"topic.{topics[0]}")]
        # A second reason is worth reading only if it names a card.
        further = [reason for reason in found[1:] if reason.card]
        reasons = dict.fromkeys([*found[:1], *self._no_risk(), *further])
        return tuple(reasons)[:_MOST_REASONS]

    def _causes(self) -> list[str]:
        ours, theirs = self._better.topics, self._worse.topics
        gains = {topic: ours[topic] - theirs[topic] for topic in ours if topic in theirs}
        least = max(_A_CAUSE * max(gains.values(), default=0), 1e-9)
        return sorted((t for t in gains if gains[t] >= least), key=lambda topic: -gains[topic])

    def _both(self, measure: Callable[[Prospect], float]) -> tuple[float, float]:
        return measure(self._better), measure(self._worse)

    def _means(self, measure: Callable[[Tally], float]) -> tuple[float, float]:
        return self._both(lambda plan: plan.mean(measure))

    def _decisive(self) -> Iterator[Cause]:
        """The end of the game, where that accounts for at least half of the edge."""
        better, worse = self._better, self._worse
        half = (better.chance - worse.chance) / 2
        wins = self._both(lambda plan: plan.won_by(self._seat))
        if wins[0] - wins[1] >= half:
            yield _by_chances("win", wins)
        if (worse.lost - better.lost) * better.chance >= half:
            for rival in self._rivals:
                chances = better.won_by(rival), worse.won_by(rival)
                if chances[1] - chances[0] >= _LIKELIER:
                    yield Cause("stops", chances=chances, seat=rival)
            yield Cause("survives", chances=(better.lost, worse.lost))

    def _within(self, topic: str) -> Iterator[Cause]:
        """The most telling first."""
        if topic == "goal":
            yield from self._goal()
        if topic in ("goal", "safety", "time"):
            yield from self._safety()
        if topic == "rivals":
            yield from self._setbacks()
        for figure in _FIGURES_OF.get(topic, ()):
            yield from self._more_of(figure)

    def _goal(self) -> Iterator[Cause]:
        met = self._means(lambda tally: tally.goal_met)
        if met[0] - met[1] >= _LIKELIER and not self._now.goal_met:
            yield _by_chances("meets", met)
        groups = self._both(lambda plan: plan.figure("groups"))
        if groups[0] - groups[1] >= _LIKELIER and (card := self._gained()):
            chances = self._both(lambda plan: plan.holds(card))
            if card in self._now.groups:
                yield Cause("saves", card, chances=chances)
            elif chances[1] >= _SELDOM:
                yield Cause("likelier", card, chances=chances, later=self._is_later(card))
            elif groups[0] - groups[1] < chances[0] / 2:
                yield Cause("surer", card, chances=chances, later=self._is_later(card))
            else:
                yield from self._brings(card)
        shares = self._means(_share_of_goal)
        ours, theirs = self._better.tallies[0].goal, self._worse.tallies[0].goal
        ahead = ours and theirs and shares[0] > shares[1] and ours.have > theirs.have
        if ours and ahead and self._is_progress(self._better.tallies[0]):
            yield Cause(f"nearer.{ours.what}", amount=min(ours.have, ours.need), need=ours.need)

    def _brings(self, card: str) -> Iterator[Cause]:
        tally = next(each for each in self._better.tallies if card in each.groups)
        chances, later = (self._better.holds(card), 0), self._is_later(card)
        if (goal := tally.goal) and self._is_progress(tally):
            have = min(goal.have, goal.need)
            yield Cause(f"brings.{goal.what}", card, have, goal.need, chances, later=later)
        else:
            yield Cause("surer", card, chances=chances, later=later)

    def _is_progress(self, tally: Tally) -> bool:
        """Towards the goal, beyond both the present and what the other plan usually reaches."""
        otherwise = median(map(_share_of_goal, self._worse.tallies))
        return _share_of_goal(tally) > max(_share_of_goal(self._now), otherwise)

    def _is_later(self, card: str) -> bool:
        return card not in self._named

    def _gained(self) -> str:
        """The Group that the better plan ends with most often where the other does not."""
        held = (card for tally in self._better.tallies for card in tally.groups)
        edges = {c: self._better.holds(c) - self._worse.holds(c) for c in held if c in self._seen}
        card = max(edges, key=edges.__getitem__, default="")
        return card if card and edges[card] >= _LIKELIER else ""

    def _more_of(self, figure: Figure) -> Iterator[Cause]:
        ours, theirs = self._both(lambda plan: plan.figure(figure))
        if ours - theirs < _MORE:
            return
        card = self._gained()
        if card and card not in self._now.groups and self._worse.holds(card) < _SELDOM:
            worth = next(each.groups[card] for each in self._better.tallies if card in each.groups)
            if worth.get(figure, 0) >= ours - theirs - _MORE and worth.get(figure):
                yield Cause(f"adds.{figure}", card, worth[figure], later=self._is_later(card))
        if figure == "hand":
            yield from self._kept("hand", lambda tally: tally.hand)
        if figure == "tokens":
            yield from self._kept("token", lambda tally: tally.with_tokens)
        yield Cause(f"more.{figure}", amount=max(round(ours - theirs), 1))

    def _kept(self, what: str, cards_of: Callable[[Tally], tuple[str, ...]]) -> Iterator[Cause]:
        def chance(plan: Prospect, card: str) -> float:
            return plan.mean(lambda tally: card in cards_of(tally))

        for card in cards_of(self._better.tallies[0]):
            edge = chance(self._better, card) - chance(self._worse, card)
            if card in self._seen and edge >= _MORE:
                yield Cause(f"keeps.{what}", card)

    def _safety(self) -> Iterator[Cause]:
        peril, exposure = self._means(lambda t: t.peril), self._means(lambda t: t.exposure)
        if peril[1] - peril[0] >= _LIKELIER:
            yield Cause("peril", chances=peril)
        if exposure[1] - exposure[0] >= _LIKELIER:
            yield Cause("exposure", chances=exposure)

    def _setbacks(self) -> Iterator[Cause]:
        better, worse = self._better, self._worse
        for rival, tally in self._rivals.items():
            met = (plan.mean(lambda each: each.goal_met, rival) for plan in (better, worse))
            with_it, without = met
            if without - with_it >= _LIKELIER:
                yield Cause("stops", chances=(with_it, without), seat=rival)
            at_stake = [*tally.groups, *sorted(self._seen - set(tally.groups))]
            for card in sorted(at_stake, key=self._is_later):
                chances = better.holds(card, rival), worse.holds(card, rival)
                if chances[1] - chances[0] >= _SELDOM:
                    code = "costs" if card in tally.groups else "denies"
                    later = self._is_later(card) and better.holds(card) >= _SELDOM
                    yield Cause(code, card, chances=chances, seat=rival, later=later)
        for rival in self._rivals:
            spent = worse.figure("money", rival) - better.figure("money", rival)
            if spent >= 1:
                yield Cause("drains", amount=round(spent), seat=rival)

    def _no_risk(self) -> Iterator[Cause]:
        """A long shot is worth taking when a miss does not lose the card."""
        if not self._now.keeper:
            return
        for card in self._named:
            if self._missed_but_kept(card) >= _MORE / 2 and self._better.holds(card):
                yield Cause("keeper", self._now.keeper)

    def _missed_but_kept(self, card: str) -> float:
        return self._better.mean(lambda tally: card in tally.waiting)


def _shows_a_difference(cause: Cause) -> bool:
    """Chances are told in whole percentages."""
    return round(cause.chances[0], 2) != round(cause.chances[1], 2)


def _by_chances(code: str, chances: tuple[float, float]) -> Cause:
    return Cause(code if chances[1] < _LIKELIER else f"{code}_likelier", chances=chances)


def _share_of_goal(tally: Tally) -> float:
    return tally.goal.have / tally.goal.need if tally.goal else 0
