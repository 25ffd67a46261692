"""Sums up an experiment seed by seed, in memory that does not grow with the games."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from game.lab import intervals, measures
from game.lab.arms import Arm
from game.lab.game_summary import GameSummary
from game.lab.intervals import Interval, Sample
from game.lab.measures import Measure


class Row(NamedTuple):
    label: str
    games: int
    estimate: Interval
    # From the first arm, on the same seeds.
    difference: Interval | None = None


@dataclass
class ArmTotals:
    """Of one arm."""

    arm: Arm
    games: int = 0
    values: defaultdict[str, Sample] = field(default_factory=lambda: defaultdict(Sample))
    differences: defaultdict[str, Sample] = field(default_factory=lambda: defaultdict(Sample))
    endings: Counter[str] = field(default_factory=Counter)
    wins_in_round: Counter[int] = field(default_factory=Counter)
    games_of_side: Counter[str] = field(default_factory=Counter)
    # For each side, its wins by how they came.
    wins_of_side: defaultdict[str, Counter[str]] = field(
        default_factory=lambda: defaultdict(Counter)
    )

    def count(self, game: GameSummary) -> None:
        """A side that has two seats counts once, so that its games stay independent trials."""
        self.games += 1
        self.endings[game.ending] += 1
        self.wins_in_round[game.rounds] += 1 if game.winners else 0
        self.games_of_side.update(set(game.sides))
        winning = (game.sides[seat] for seat in game.winners)
        for side, ending in dict(zip(winning, game.endings, strict=False)).items():
            self.wins_of_side[side][ending] += 1

    def ending_rows(self) -> list[Row]:
        return [self._share(name, count) for name, count in self.endings.most_common()]

    def side_rows(self) -> list[Row]:
        """From the side that wins most often."""
        rows = (
            Row(side, games, intervals.wilson(self.wins_of_side[side].total(), games))
            for side, games in self.games_of_side.items()
        )
        return sorted(rows, key=lambda row: (-row.estimate.value, row.label))

    def won_by(self, last_round: int) -> Interval:
        """The games that somebody had won when a round ended."""
        won = sum(count for each, count in self.wins_in_round.items() if each <= last_round)
        return intervals.wilson(won, self.games)

    def _share(self, label: str, count: int) -> Row:
        return Row(label, self.games, intervals.wilson(count, self.games))


class ExperimentTotals:
    def __init__(self, arms: Sequence[Arm]) -> None:
        self.mode = arms[0].setup.mode
        self.measures = measures.of_mode(self.mode)
        self.tallies = [ArmTotals(arm) for arm in arms]

    def add(self, games: Sequence[GameSummary]) -> None:
        """One seed's game in each arm."""
        for tally, game in zip(self.tallies, games, strict=True):
            tally.count(game)
            for measure in self.measures:
                value, base = measure.read(game), measure.read(games[0])
                if value is None:
                    continue
                tally.values[measure.key].add(value)
                if base is not None and tally is not self.tallies[0]:
                    tally.differences[measure.key].add(value - base)

    def rows(self, measure: Measure) -> list[Row]:
        """One for each arm that has any such number."""
        level = intervals.share if measure.is_share else intervals.amount
        change = intervals.paired_shares if measure.is_share else intervals.mean
        rows = []
        for tally in self.tallies:
            values, differences = tally.values[measure.key], tally.differences[measure.key]
            if values.count:
                difference = change(differences) if differences.count else None
                rows.append(Row(tally.arm.label, values.count, level(values), difference))
        return rows

    @property
    def rounds(self) -> range:
        return range(1, max(max(tally.wins_in_round) for tally in self.tallies) + 1)

    def endings(self, *, won: bool) -> list[str]:
        """Those with a winner, or those without, from the most common."""
        total = sum((tally.endings for tally in self.tallies), Counter[str]())
        wins = {name for t in self.tallies for side in t.wins_of_side.values() for name in side}
        return [name for name, _ in total.most_common() if (name in wins) == won]
