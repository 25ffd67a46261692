"""The score across a front page, counted up reason by reason and set against par."""

from typing import NamedTuple

from pygame import FRect

from game.content.text import say
from game.session.medals import GOLD_MARGIN, medal_for_a_win
from game.session.score import GameScore
from game.ui import access, theme
from game.ui.canvas import Canvas, Column, split
from game.ui.theme import Style

HEIGHT = 58
_FIRST_AFTER, _SECONDS_A_REASON = 0.6, 0.3
_POINTS = Style("label", 26, theme.INK)
_TOTAL = Style("label", 32, theme.GILT)
_WORDS = Style("label", 15, theme.RULE)


class ScoreSheet(NamedTuple):
    score: GameScore
    # None until it has been worked out.
    par: int | None = None
    # The rank or the daily deal whose medal the game has won, in words.
    medal_for: str = ""


def reasons_counted(sheet: ScoreSheet, age: float) -> float:
    """With a fraction for the one that is being counted."""
    reasons = len(sheet.score.lines)
    if access.current().still:
        return reasons
    return min(max((age - _FIRST_AFTER) / _SECONDS_A_REASON, 0), reasons)


def draw_score(canvas: Canvas, rect: FRect, sheet: ScoreSheet, age: float) -> None:
    left, total, par = split(rect, 6.2, 1.4, 2.6, gap=0)
    if sheet.par is None:
        total = total.union(par)
    lines, counted, so_far = sheet.score.lines, reasons_counted(sheet, age), 0
    cells = split(left, *[1] * len(lines), gap=0) if lines else []
    for index, (line, cell) in enumerate(zip(lines, cells, strict=True)):
        if index < counted:
            points = round(line.points * min(counted - index, 1))
            style = _POINTS.tinted(theme.BLOOD) if line.points < 0 else _POINTS
            words = say(f"records.score.reason.{line.reason}", amount=line.amount)
            _draw_cell(canvas, cell, (_signed(points), style), (words, _WORDS))
            so_far += points
    canvas.fill(total.union(par), theme.INK)
    caption = (say("records.score.total"), _WORDS.tinted(theme.IVORY))
    _draw_cell(canvas, total, (f"{max(so_far, 0):,}", _TOTAL), caption)
    if sheet.par is not None:
        verdict = _verdict(sheet, sheet.par) if counted == len(lines) else ""
        colour = theme.LIGHT_GOLD if sheet.score.total >= sheet.par else theme.IVORY
        figure = (say("records.score.par", par=f"{sheet.par:,}"), _POINTS.tinted(theme.IVORY))
        _draw_cell(canvas, par, figure, (verdict, _WORDS.tinted(colour)))


def _signed(points: int) -> str:
    return f"{points:+,}".replace("-", "\N{MINUS SIGN}")


def _verdict(sheet: ScoreSheet, par: int) -> str:
    lead = sheet.score.total - par
    key = "above" if lead > 0 else "below" if lead < 0 else "level"
    verdict = say(f"records.score.{key}", points=f"{abs(lead):,}")
    if not sheet.medal_for:
        return verdict
    medal = medal_for_a_win(sheet.score.total, par)
    values = {"verdict": verdict, "prize": sheet.medal_for, "gold": f"{par + GOLD_MARGIN:,}"}
    return say(f"records.score.with_{medal}", **values)


def _draw_cell(
    canvas: Canvas, rect: FRect, figure: tuple[str, Style], words: tuple[str, Style]
) -> None:
    column = Column(rect.inflate(-10, -2))
    canvas.label(*words, column.bottom(22, 0), "center")
    canvas.text(*figure, column.free.center, "center", column.free.width)
