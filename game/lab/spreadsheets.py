"""The CSV files: a row for each game, and a row for each estimate."""

import csv
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from game.lab.game_summary import GameSummary
from game.lab.intervals import Interval
from game.lab.totals import ExperimentTotals, Row

Cell = str | float | None

# Where a spreadsheet would begin a formula. In some regions it starts a cell at a semicolon.
_FORMULA = re.compile(r"(^|[;\t\r\n])(?=[\s\"]*[-=+@\uff0d\uff1d\uff0b\uff20])")
_SUMMARY_COLUMNS = (
    *("arm", "measure", "of", "games", "value", "low", "high"),
    *("difference", "difference_low", "difference_high"),
)


def _inert(cell: Cell) -> Cell:
    if isinstance(cell, str):
        return _FORMULA.sub(r"\1'", cell)
    return None if cell is None else round(cell, 5)


@contextmanager
def sheet(path: Path) -> Iterator[Callable[[Iterable[Cell]], object]]:
    """Gives a way to write a row. Excel needs the byte order mark to read UTF-8."""
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        writer = csv.writer(file)
        yield lambda row: writer.writerow(map(_inert, row))


def game_columns(totals: ExperimentTotals) -> list[Cell]:
    keys = (measure.key for measure in totals.measures)
    return ["seed", "arm", "side", "rivals", "winners", "ending", *keys]


def game_rows(
    totals: ExperimentTotals, seed: int, games: Sequence[GameSummary]
) -> Iterator[list[Cell]]:
    for tally, game in zip(totals.tallies, games, strict=True):
        side, *rivals = game.sides
        winners = (game.sides[seat] for seat in game.winners)
        names = (side, " / ".join(rivals), " / ".join(winners), game.ending)
        yield [seed, tally.arm.label, *names, *(each.read(game) for each in totals.measures)]


def summary_rows(totals: ExperimentTotals) -> Iterator[Sequence[Cell]]:
    yield _SUMMARY_COLUMNS
    for measure in totals.measures:
        for row in totals.rows(measure):
            yield row.label, measure.key, "", *_numbers(row)
    for tally in totals.tallies:
        by_round = (Row(str(each), tally.games, tally.won_by(each)) for each in totals.rounds)
        parts = {"ending": tally.ending_rows(), "side_won": tally.side_rows(), "over_by": by_round}
        for key, rows in parts.items():
            for row in rows:
                yield tally.arm.label, key, row.label, *_numbers(row)


def _numbers(row: Row) -> tuple[Cell, ...]:
    return row.games, *_bounds(row.estimate), *_bounds(row.difference)


def _bounds(estimate: Interval | None) -> tuple[Cell, ...]:
    if estimate is None:
        return None, None, None
    return estimate.value, *(estimate.interval or (None, None))
