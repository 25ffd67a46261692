"""How far a seat is from winning: now, and if some attacks were to succeed."""

from collections.abc import Collection, Iterable
from functools import cached_property

from game.rules.inwo import goal_counts, goals, tokens
from game.rules.inwo.cards import Goal
from game.rules.inwo.goal_progress import Progress
from game.rules.inwo.grammar import Selector, is_only
from game.rules.inwo.state import State
from game.rules.inwo.state_parts import Attack, Viewpoint
from game.rules.inwo.survey import Survey

# Power and kills come more slowly than Groups do.
_SLOWER = 1.6


def at_stake(state: State, target: str) -> list[str]:
    structure = state.structure_of(target)
    return structure.branch(target) if structure else [target]


class GoalDistance:
    """Every goal is measured as if it counted Groups. Below 0, a seat has some to spare."""

    def __init__(self, state: State, seat: int) -> None:
        self._state, self._seat = state, seat
        self._standing = goals.standing(state, seat)
        self.short = self._nearest([[0] * len(each.counts) for each in self._standing])

    @property
    def is_by_counting(self) -> bool:
        """Whether no goal is nearer than the Basic Goal."""
        basic = self._standing[0]
        return self._gap(basic, [0] * len(basic.counts)) <= self.short

    def short_after(self, successes: Iterable[Attack]) -> float:
        """A close estimate, which saves carrying the attacks out."""
        state, own, anybodys, kills = self._state, set(self._own), set(self._anybodys), []
        for attack in successes:
            cards = at_stake(state, attack.target)
            own.difference_update(cards)
            if attack.kind == "control":
                anybodys.update(cards)
                own.update(cards if attack.seat == self._seat else ())
            else:
                anybodys.difference_update(cards)
                if attack.seat == self._seat and attack.kind != "disaster":
                    kills.append(attack.target)
        after = (self._measure(each.goal, own, anybodys, kills) for each in self._standing)
        return self._nearest(
            [
                [new - old for new, old in zip(then, now, strict=True)]
                for then, now in zip(after, self._measures, strict=True)
            ]
        )

    def _nearest(self, changes: list[list[int]]) -> float:
        gaps = [self._gap(*pair) for pair in zip(self._standing, changes, strict=True)]
        found = gaps[0]
        for progress, gap in zip(self._standing, gaps, strict=True):
            discount = progress.goal.discount
            if not discount:
                found = min(found, gap)
            elif not progress.met:  # X1: both that goal and the smaller count must be reached
                found = min(found, max(gap, gaps[0] - discount))
        return found

    def _gap(self, progress: Progress, changes: list[int]) -> float:
        pairs = zip(progress.counts, changes, strict=False)
        lacking = [(count.need - count.have - change, count.need) for count, change in pairs]
        if progress.goal.kind == "count":
            return lacking[0][0]
        shares = [amount / need for amount, need in lacking]
        share = sum(max(each, 0) for each in shares) / len(shares) or max(shares)
        return share * _SLOWER * self._state.options.basic_goal

    @cached_property
    def _survey(self) -> Survey:
        return Survey(self._state, "goals")

    @cached_property
    def _anybodys(self) -> list[str]:
        cards = (card for player in self._state.players for card in player.structure.nodes)
        return [card for card in cards if not tokens.stricken(self._state, card)]

    @cached_property
    def _own(self) -> list[str]:
        structure = self._state.players[self._seat].structure
        return [card for card in self._anybodys if card in structure]

    @cached_property
    def _measures(self) -> list[tuple[int, ...]]:
        return [self._measure(each.goal, self._own, self._anybodys, []) for each in self._standing]

    def _fitting(self, selector: Selector, cards: Collection[str]) -> list[str]:
        return goal_counts.fitting(self._survey, selector, Viewpoint("", self._seat), cards)

    def _measure(
        self, goal: Goal, own: Collection[str], anybodys: Collection[str], kills: list[str]
    ) -> tuple[int, ...]:
        """The part of each of a goal's counts that attacks can change."""
        survey, counting = self._survey, self._standing[0].goal
        match goal.kind:
            case "count":
                twice = (*goal.double, *counting.double)
                doubled = len(self._fitting(twice, own)) if twice else 0
                destroyed = len(kills) if counting.kills_count else 0
                if goal.victims:
                    trophies = self._fitting(
                        goal.victims, goal_counts.kills(self._state, self._seat) + kills
                    )
                    destroyed = min(len(trophies), goal_counts.MOST_DOUBLED)
                    doubled += destroyed
                return (len(own) + min(doubled, goal_counts.MOST_DOUBLED) + destroyed,)
            case "power" if goal.groups:
                # A Group that is yet to be captured does not fit "your".
                sort = tuple(clause._replace(relations=()) for clause in goal.who)
                cards = self._fitting(sort, own if is_only(goal.who, "your") else anybodys)
                return sum(map(survey.power, cards)), len(cards)
            case "destroyed" if goal.victims:
                return (len(self._fitting(goal.victims, kills)),)
            case "power":
                power = sum(
                    map(survey.power, self._fitting(goal.who, anybodys) if goal.who else own)
                )
                shown = {name for c in own if goal.every_alignment for name in survey.alignments(c)}
                return power, len(shown)
            case "pairs":
                return len(self._fitting(goal.victims, kills)), len(self._fitting(goal.who, own))
        return (len(kills) if goal.kind == "destroyed" else 0,)
