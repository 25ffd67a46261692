"""The `balance` command."""

import shlex
from argparse import Namespace
from collections.abc import Iterator, Sequence
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from game import files
from game.cli import bulk
from game.content.text import say
from game.errors import BadInputError
from game.lab import arms, game_summary, spreadsheets, tables, workers
from game.lab.arms import Arm
from game.lab.tables import Table
from game.lab.totals import ExperimentTotals

_REPORT, _SUMMARY, _GAMES = _FILES = ("report.html", "summary.csv", "games.csv")


def run(arguments: Namespace) -> None:
    """An earlier run's files stay as they are until this one's are whole."""
    if find_spec("matplotlib") is None:
        raise BadInputError(say("lab.error.no_matplotlib"))
    from game.lab import report

    common, bots, seeds = bulk.options(arguments), bulk.bots(arguments), bulk.seeds(arguments)
    planned = arms.plan(arguments.mode, common, bots, [*map(dict, arguments.arm)], arguments.vary)
    folder = arguments.out or Path(f"balance-{arguments.mode}")
    folder.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix="unfinished-", dir=folder) as name:
        draft = Path(name)
        totals = _play(planned, seeds, arguments.jobs, draft / _GAMES)
        with spreadsheets.sheet(draft / _SUMMARY) as write:
            for row in spreadsheets.summary_rows(totals):
                write(row)
        command = arms.printable(shlex.join(_command(arguments)))
        (draft / _REPORT).write_text(report.page(totals, seeds, command), encoding="utf-8")
        for file in _FILES:
            files.replace(draft / file, folder / file)
    print(tables.method(totals, seeds))
    for table in _tables(totals):
        print("", *_aligned(table), sep="\n")
    print("", say("lab.written", report=folder / _REPORT, summary=_SUMMARY, games=_GAMES), sep="\n")


def _play(planned: Sequence[Arm], seeds: range, jobs: int, path: Path) -> ExperimentTotals:
    totals = ExperimentTotals(planned)
    with (
        spreadsheets.sheet(path) as write,
        bulk.progress(len(seeds) * len(planned)) as count_games,
        workers.results(partial(game_summary.of_seed, planned), seeds, jobs) as results,
    ):
        write(spreadsheets.game_columns(totals))
        for seed, games in zip(seeds, results, strict=True):
            totals.add(games)
            for row in spreadsheets.game_rows(totals, seed, games):
                write(row)
            count_games(len(games))
    return totals


def _command(arguments: Namespace) -> Iterator[str]:
    """One that gives the same report: neither the jobs nor the folder matter."""
    yield from ("hidden-hand", "balance", arguments.mode)
    for flag in ("games", "seed", "bot"):
        yield from (f"--{flag}", str(getattr(arguments, flag)))
    sets = [("--option", bulk.options(arguments).items()), *(("--arm", a) for a in arguments.arm)]
    for flag, pairs in sets:
        if pairs or flag == "--arm":
            yield from (flag, *(f"{key}={value}" for key, value in pairs))
    for key, values in arguments.vary:
        yield from ("--vary", f"{key}={','.join(values)}" if values else key)


def _tables(totals: ExperimentTotals) -> Iterator[Table]:
    """With several arms, the sides of each are left to the report."""
    for measure in filter(totals.rows, totals.measures):
        yield tables.of_measure(totals, measure)
    yield tables.of_endings(totals)
    if len(totals.tallies) == 1:
        yield from map(tables.of_sides, tables.with_many_sides(totals))


def _aligned(table: Table) -> Iterator[str]:
    widths = [max(map(len, column)) for column in zip(*table.lines, strict=True)]
    yield table.title
    for line in table.lines:
        cells = (
            words.rjust(width) if table.is_number(column) else words.ljust(width)
            for column, (words, width) in enumerate(zip(line, widths, strict=True))
        )
        yield f"  {'  '.join(cells)}".rstrip()
