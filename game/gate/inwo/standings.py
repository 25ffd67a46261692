"""How each seat of a game of INWO stands."""

from dataclasses import replace
from typing import NamedTuple

from game.gate.sight import Standing
from game.rules.inwo import goal_counts, goals, hands, rolled_traits
from game.rules.inwo.goal_progress import Count, GroupSum, Progress
from game.rules.inwo.state import State
from game.rules.inwo.survey import Survey


class SeatReport(NamedTuple):
    """What a view tells of one seat."""

    goals: list[Progress]
    missing: list[str]
    tokens: int
    plots: int
    plot_limit: int
    groups: int
    decks: tuple[int, int]
    out: bool
    # The Groups that count as two, and those that count for nothing.
    doubled: tuple[str, ...]
    uncounted: tuple[str, ...]
    # Whether a goal must be held for a round (H1).
    must_hold: bool
    # The card in force, if any, that keeps the seat from its Special Goal.
    blocked_by: str

    @classmethod
    def of(cls, view: State, seat: int) -> "SeatReport":
        player = view.players[seat]
        seated = bool(player.in_play)
        standing = goals.standing(view, seat) if seated else []
        counted = best_sum(standing)
        held = [*player.structure.nodes, *player.aside] if seated else []
        return cls(
            standing,
            goal_counts.missing_alignments(view, seat) if seated else [],
            sum(view.tokens.get(card, 0) for card in player.in_play),
            len(player.plots),
            hands.plot_limit(Survey(view), seat),
            len(player.waiting),
            (len(view.deck("plots", seat)), len(view.deck("groups", seat))),
            player.out,
            counted.doubled,
            tuple(card for card in held if card not in counted.cards),
            view.options.hold_to_win,
            _blocker(view, player.illuminati, standing),
        )

    @property
    def nearest(self) -> Progress | None:
        """Of the goals that would win; of several that are met, the one with most to spare."""
        winning = (each for each in self.goals if not each.goal.discount)
        return max(winning, key=lambda each: share(lagging(each)), default=None)

    def goal_of(self, standing: Standing) -> Progress | None:
        """The one that a public standing counts, though a hidden Goal card may be nearer."""
        count = Count(standing.counts, standing.have, standing.need)
        offered = (each for each in self.goals if each.card == standing.card)
        return next((each for each in offered if count in each.counts), None)

    def foremost(self, most: int) -> list[Progress]:
        """The first goal and the nearest others, in an order that progress does not change."""
        nearest = sorted(self.goals[1:], key=lambda each: -each.share)[: most - 1]
        return self.goals[:1] + [each for each in self.goals[1:] if each in nearest]

    @property
    def basic(self) -> Count | None:
        """Toward the Basic Goal, which decides at the round limit."""
        return self.goals[0].counts[0] if self.goals and not self.out else None

    @property
    def gauge(self) -> Count | None:
        return lagging(nearest) if (nearest := self.nearest) else None


def _blocker(view: State, illuminati: str, standing: list[Progress]) -> str:
    if not standing or any(each.card == illuminati for each in standing):
        return ""
    if all(goal.kind == "goal_cards" for goal in view.card(illuminati).goals):
        return ""
    survey = Survey(view)
    blocks = (*survey.in_force("basic_only"), *survey.in_force("slack"))
    return blocks[0].at.source if blocks else ""


def best_sum(standing: list[Progress]) -> GroupSum:
    sums = (each.groups for each in standing if each.groups)
    return max(sums, key=lambda each: each.total, default=GroupSum((), (), 0, 0))


def share(count: Count) -> float:
    """Above 1 where there is something to spare."""
    return count.have / count.need


def lagging(progress: Progress) -> Count:
    """One figure has to stand for a goal of two parts, so it is the one with further to go."""
    return min(progress.counts, key=share)


def claim_holds(view: State, seat: int) -> bool:
    """As far as the view tells: a hidden Goal card may yet save a claim that seems to fail."""
    return not view.turn.noted(seat, "no_claim") and rolled_traits.could_win(view, seat)


class Fall(NamedTuple):
    """What Hold to Win has taken off a seat's Basic Goal so far, and what that leaves (H2)."""

    amount: int
    goal: int

    @classmethod
    def of(cls, view: State, seat: int) -> "Fall":
        unfallen = view.copy()
        unfallen.options = replace(view.options, hold_to_win=False)
        whole, goal = (max(goals.basic_goal(Survey(each), seat), 1) for each in (unfallen, view))
        return cls(whole - goal, goal)


def of_seat(public: State, seat: int) -> Standing:
    report = SeatReport.of(public, seat)
    if report.out or not (nearest := report.nearest):
        return Standing(seat, out=report.out)
    basic = report.goals[0]
    best = Standing(seat, *lagging(nearest), met=nearest.wins, card=nearest.card)
    if best.met:
        met = (Standing(seat, *lagging(g), met=True, card=g.card) for g in report.goals if g.wins)
        others = (each for each in met if each.counts != best.counts)
        return replace(best, also_met=max(others, key=lambda s: s.have - s.need, default=None))
    if nearest is basic:
        return best
    return Standing(seat, *lagging(basic), card=basic.card, nearer=best)
