"""Where a plan leads: the ends of its playouts, each with its chance and every seat's tally."""

from collections.abc import Callable
from typing import NamedTuple

from game.bots.search import estimate
from game.bots.search.guide import Guide
from game.bots.search.tally import Figure, Tally
from game.bots.search.weighing import WeighedPlan
from game.rules.core.engine import S


class End(NamedTuple):
    share: float
    tallies: list[Tally]
    winners: tuple[int, ...]
    # Whether the game has ended, or gone on without the seat.
    over: bool


class Prospect:
    def __init__(self, guide: Guide[S], weighed: WeighedPlan[S], seat: int) -> None:
        self.plan, self.chance, self._seat = weighed.plan, weighed.estimate.chance, seat
        whole = sum(ending.share for ending in weighed.endings)
        self._ends = [
            End(
                share / whole,
                [guide.tally(state, each) for each in range(len(state.players))],
                state.outcome.winners if state.outcome else (),
                _is_over(state, seat),
            )
            for share, state, _ in weighed.endings
        ]
        # A game that is over has no terms to compare.
        going_on = [
            (each.share, each.estimate)
            for each in weighed.endings
            if not _is_over(each.state, seat)
        ]
        self.topics = estimate.blend(going_on).topics if going_on else {}

    def mean(self, measure: Callable[[Tally], float], seat: int | None = None) -> float:
        whose = self._seat if seat is None else seat
        return sum(end.share * measure(end.tallies[whose]) for end in self._ends)

    def figure(self, name: Figure, seat: int | None = None) -> float:
        return self.mean(lambda tally: tally.figures.get(name, 0), seat)

    def holds(self, card: str, seat: int | None = None) -> float:
        return self.mean(lambda tally: card in tally.groups, seat)

    def won_by(self, seat: int) -> float:
        return sum(end.share for end in self._ends if seat in end.winners)

    @property
    def lost(self) -> float:
        over = sum(end.share for end in self._ends if end.over)
        return over - self.won_by(self._seat)

    @property
    def tallies(self) -> list[Tally]:
        """The seat's own, the likeliest first."""
        return [end.tallies[self._seat] for end in sorted(self._ends, key=lambda end: -end.share)]


def _is_over(state: S, seat: int) -> bool:
    return bool(state.outcome or state.players[seat].out)
