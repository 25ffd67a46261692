"""The totals as tables of words, for the terminal and the report alike."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from game.content.modes import SEATS
from game.content.text import say
from game.lab.intervals import Interval
from game.lab.measures import Measure
from game.lab.totals import ArmTotals, ExperimentTotals, Row


class Table(NamedTuple):
    title: str
    note: str
    # The first is the heading. Each has a name, then numbers, and perhaps words to end with.
    lines: list[list[str]]
    ends_in_words: bool = True

    def is_number(self, column: int) -> bool:
        columns = len(self.lines[0])
        return 0 < column < (columns - 1 if self.ends_in_words else columns)


def _cells(estimate: Interval | None, is_share: bool, sign: str = "") -> list[str]:
    """A difference, which is signed, is in points rather than per cent."""
    if estimate is None:
        return ["", ""]

    def number(value: float) -> str:
        return f"{100 * value:{sign}.1f}" if is_share else f"{value:{sign},.2f}"

    value = number(estimate.value) + ("%" if is_share and not sign else "")
    if estimate.interval is None:
        return [value, say("lab.table.too_few")]
    low, high = map(number, estimate.interval)
    return [value, say("lab.table.interval", low=low, high=high)]


def _heading(*keys: str) -> list[str]:
    return [say(f"lab.table.{key}") for key in keys]


def of_measure(totals: ExperimentTotals, measure: Measure) -> Table:
    rows = totals.rows(measure)
    compared = any(row.difference for row in rows)
    heading = _heading("arm", "share" if measure.is_share else "mean", "bounds")
    if compared:
        heading += [*_heading("points" if measure.is_share else "difference", "bounds"), ""]

    def line(row: Row) -> list[str]:
        cells = [row.label, *_cells(row.estimate, measure.is_share)]
        change = _cells(row.difference, measure.is_share, "+")
        return [*cells, *change, _verdict(row.difference)] if compared else cells

    subject = say("lab.subject.seat" if totals.mode in SEATS else "lab.subject.solo")
    title = say(f"lab.measure.{measure.key}.title", subject=subject)
    note = say(f"lab.measure.{measure.key}.note")
    return Table(title, note, [heading, *map(line, rows)], ends_in_words=compared)


def _verdict(difference: Interval | None) -> str:
    if difference is None:
        return ""
    if not difference.excludes_zero:
        return say("lab.table.unclear")
    return say("lab.table.higher" if difference.value > 0 else "lab.table.lower")


def of_endings(totals: ExperimentTotals) -> Table:
    counts = ((tally.arm.label, tally.endings) for tally in totals.tallies)
    lines = [[label, _listed(endings)] for label, endings in counts]
    return Table(
        say("lab.endings.title"), say("lab.endings.note"), [_heading("arm", "endings"), *lines]
    )


def of_sides(tally: ArmTotals) -> Table:
    lines = [
        [
            row.label,
            f"{row.games:,}",
            *_cells(row.estimate, is_share=True),
            _listed(tally.wins_of_side[row.label]),
        ]
        for row in tally.side_rows()
    ]
    heading = _heading("side", "games", "share", "bounds", "goals")
    title = say("lab.sides.title", arm=tally.arm.label)
    return Table(title, say("lab.sides.note"), [heading, *lines])


def with_many_sides(totals: ExperimentTotals) -> Iterable[ArmTotals]:
    return (tally for tally in totals.tallies if len(tally.games_of_side) > 1)


def _listed(counts: Counter[str]) -> str:
    named = counts.most_common()
    return "; ".join(say("lab.table.count", name=name, amount=count) for name, count in named)


def method(totals: ExperimentTotals, seeds: range) -> str:
    first, *others = totals.tallies
    played = say("lab.method.games", amount=len(seeds), first=seeds[0], last=seeds[-1])
    compared = say("lab.method.paired", arm=first.arm.label) if others else ""
    return f"{played} {compared}".strip()
