"""The report's pictures, as SVG. The only module that needs matplotlib."""

import io
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import cycle
from typing import Any

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from game.content.text import say
from game.lab.intervals import Interval
from game.lab.totals import ExperimentTotals, Row

_INK, _FELT, _GOLD, _GREY = "#22262d", "#1a6a5e", "#a8741a", "#8a8f98"
_SERIES = (
    *(_FELT, "#d4a02f", "#c8503f", "#4a7fc1", "#8a63b0"),
    *("#7eb86a", "#8c6830", "#d885b5", "#5fc0cf", "#233a6b"),
)
_NO_WIN = ("#c4c7cc", _GREY)
_DASHES = ("solid", "dashed", "dotted", "dashdot")
# Beyond so many curves, their bands would hide each other.
_MOST_BANDS = 4
_WIDTH, _LINE_HEIGHT = 9.6, 0.28
_LABEL_LETTERS = 60


@contextmanager
def style() -> Iterator[None]:
    """For drawing in. The browser draws the text, so it may have glyphs that matplotlib lacks."""
    settings: dict[Any, object] = {
        "text.parse_math": False,
        "text.usetex": False,
        "svg.fonttype": "none",
        "svg.hashsalt": "hidden-hand",
        "font.size": 9.5,
        "text.color": _INK,
        "axes.edgecolor": _GREY,
        "axes.axisbelow": True,
        "axes.spines.top": False,
        "axes.spines.right": False,
        "grid.color": "#e6e2d8",
        "legend.frameon": False,
    }
    with matplotlib.rc_context(settings), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")
        yield


def estimates(rows: Sequence[Row], is_share: bool) -> bytes:
    """Each row with its interval, and beside it the difference from the first."""
    figure, scale = _figure(len(rows)), 100 if is_share else 1
    compared = any(row.difference for row in rows)
    panels = figure.subplots(1, 2 if compared else 1, sharey=True, squeeze=False)[0]
    _name_rows(panels[0], [row.label for row in rows])
    panels[0].set_xlabel(say("lab.plot.share" if is_share else "lab.plot.mean"))
    for place, row in enumerate(rows):
        _whisker(panels[0], place, row.estimate, scale, _FELT)
        if row.difference:
            colour = _GOLD if row.difference.excludes_zero else _GREY
            _whisker(panels[1], place, row.difference, scale, colour)
    if compared:
        panels[1].axvline(0, color=_INK, linewidth=0.8)
        panels[1].set_xlabel(say("lab.plot.points" if is_share else "lab.plot.difference"))
    for panel in panels:
        panel.grid()
        panel.tick_params(left=False)
    return _svg(figure)


def wins_by_round(totals: ExperimentTotals) -> bytes:
    figure, rounds = _figure(max(len(totals.tallies), 10)), totals.rounds
    axes, curves = figure.subplots(), []
    for place, tally in enumerate(totals.tallies):
        shares, colour = [tally.won_by(each) for each in rounds], _SERIES[place % len(_SERIES)]
        dash = _DASHES[place // len(_SERIES) % len(_DASHES)]
        values = [100 * each.value for each in shares]
        curves += axes.plot(rounds, values, color=colour, linestyle=dash, marker="o", markersize=3)
        if len(totals.tallies) <= _MOST_BANDS:
            low, high = ([100 * s.interval[end] for s in shares if s.interval] for end in (0, 1))
            axes.fill_between(rounds, low, high, color=colour, alpha=0.14, linewidth=0)
    axes.set(xlabel=say("lab.plot.round"), ylabel=say("lab.plot.share"), ylim=(-2, 102))
    axes.xaxis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1))
    axes.grid()
    labels = [_short(tally.arm.label) for tally in totals.tallies]
    figure.legend(curves, labels, loc="outside right upper")
    return _svg(figure)


def endings(totals: ExperimentTotals) -> bytes:
    """Wins in colour, and the rest in grey."""
    tallies, names = totals.tallies, totals.endings(won=True)
    looks = [(_SERIES[n % len(_SERIES)], "//" * (n // len(_SERIES))) for n in range(len(names))]
    for name, grey in zip(totals.endings(won=False), cycle(_NO_WIN)):
        names.append(name)
        looks.append((grey, ""))
    figure = _figure(max(len(tallies), len(names) - 2))
    axes, bars, starts = figure.subplots(), [], [0.0] * len(tallies)
    for name, (colour, hatch) in zip(names, looks, strict=True):
        widths = [100 * tally.endings[name] / tally.games for tally in tallies]
        drawn = axes.barh(range(len(tallies)), widths, 0.7, left=starts, color=colour, hatch=hatch)
        bars.append(drawn.patches[0])
        starts = [start + width for start, width in zip(starts, widths, strict=True)]
    _name_rows(axes, [tally.arm.label for tally in tallies])
    axes.set(xlabel=say("lab.plot.share"), xlim=(0, 100))
    figure.legend(bars, [_short(name) for name in names], loc="outside right upper")
    return _svg(figure)


def _figure(lines: int) -> Figure:
    return Figure((_WIDTH, 0.7 + _LINE_HEIGHT * lines), layout="constrained")


def _short(label: str) -> str:
    """The tables have it in full. The end is kept, as arms differ there."""
    if len(label) <= _LABEL_LETTERS:
        return label
    half = _LABEL_LETTERS // 2
    return f"{label[:half]}\N{HORIZONTAL ELLIPSIS}{label[-half:]}"


def _name_rows(axes: Axes, labels: Sequence[str]) -> None:
    axes.set_yticks(range(len(labels)), [_short(label) for label in labels])
    axes.set_ylim(len(labels) - 0.5, -0.5)


def _whisker(axes: Axes, place: int, estimate: Interval, scale: int, colour: str) -> None:
    if estimate.interval:
        axes.plot([scale * end for end in estimate.interval], [place, place], color=colour)
    axes.plot(scale * estimate.value, place, "o", color=colour)


def _svg(figure: Figure) -> bytes:
    """Without a date, so that equal arguments give an equal report."""
    picture = io.BytesIO()
    figure.savefig(picture, format="svg", metadata={"Date": None})
    return picture.getvalue()
