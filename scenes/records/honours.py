"""A solo game's medals, by Illuminati and rank, and its best scores."""

from collections.abc import Sequence

from pygame import FRect

from game.content import ladder
from game.content.text import has, say
from game.session import medals
from game.session.feats import RANKED
from game.storage.profile import Result
from game.ui import theme
from game.ui.canvas import Column, split
from game.ui.spots import Spot
from game.ui.widgets import Widgets
from scenes.ranks import draw_medal, rank_in_full, rank_label

_MOST_SCORES = 10
_TALLEST_ROW = 52
_HEAD = theme.LABEL.sized(17).tinted(theme.GOLD)
_ENTRY = theme.BODY.sized(17)
_SCORE_COLUMNS = {
    "score": 1,
    "par": 1,
    "illuminati": 3,
    "difficulty": 2,
    "ending": 2.4,
    "date": 1.6,
}


def difficulty_of(result: Result) -> str:
    if result.daily:
        return say("records.difficulty.daily")
    if result.difficulty == RANKED:
        return rank_label(result.rank)
    key = f"records.difficulty.{result.difficulty}"
    return say(key if has(key) else "records.difficulty.other")


def ending_of(result: Result) -> str:
    return say(f"records.ending.{'won' if result.won else 'lost'}", turn=result.turns)


def draw_medals(
    ui: Widgets, column: Column, mode: str, sides: Sequence[str], results: Sequence[Result]
) -> None:
    canvas, steps, won = ui.canvas, ladder.steps(mode), medals.medals(results, mode)
    note = say("records.medal.note", amount=len(won), all=len(sides) * len(steps))
    canvas.label(note, theme.NOTE.sized(15), column.bottom(24), "center")

    def cells(row: FRect) -> list[FRect]:
        return split(row, 4.2, *(1 if rank else 1.7 for rank in steps), gap=2)

    for rank, cell in zip(steps, cells(column.top(30, 2))[1:], strict=True):
        canvas.label(str(rank) if rank else rank_label(rank), _HEAD, cell, "center")
        ui.spots.add(Spot(f"rank.{rank}", cell, tip=rank_in_full(mode, rank)))
    height = min(column.free.height / len(sides), _TALLEST_ROW)
    for side in sides:
        row = column.top(height, 0)
        name, *places = cells(row)
        canvas.rule(row.left, row.right, row.top)
        canvas.label(side, _ENTRY, name)
        for rank, place in zip(steps, places, strict=True):
            draw_medal(canvas, won.get((side, rank)), place.center, min(height - 6, 36))


def draw_best_scores(ui: Widgets, column: Column, mode: str, results: Sequence[Result]) -> None:
    best = medals.best_scores(results, mode)[:_MOST_SCORES]
    if not best:
        ui.paragraph(column, say("records.score.none"), theme.QUIP.sized(21), centred=True)
        return
    height, shares = column.free.height / (_MOST_SCORES + 1), _SCORE_COLUMNS.values()
    for name, cell in zip(_SCORE_COLUMNS, split(column.top(height, 0), *shares), strict=True):
        ui.canvas.label(say(f"records.score.column.{name}"), _HEAD, cell)
    for result in best:
        row = column.top(height, 0)
        score, *cells = split(row, *shares)
        ui.canvas.rule(row.left, row.right, row.top)
        ui.canvas.label(f"{result.score:,}", theme.NUMBER.tinted(theme.LIGHT_GOLD), score)
        par = "" if result.par is None else f"{result.par:,}"
        entries = (par, result.illuminati, difficulty_of(result), ending_of(result), result.date)
        for entry, cell in zip(entries, cells, strict=True):
            ui.canvas.label(entry, _ENTRY, cell)
