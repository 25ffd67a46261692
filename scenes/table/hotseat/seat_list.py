"""The seats in the status panel, a row each."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.content.text import say
from game.storage.occupant import Occupant
from game.ui import theme, tokens
from game.ui.canvas import Canvas
from game.ui.spots import Spot
from game.ui.widgets import Widgets

CLOSE_TO_WINNING = 0.8
_ROW_HEIGHTS = ((4, 30), (6, 26), (8, 22))


class Row(NamedTuple):
    seat: int
    occupant: Occupant
    tip: str
    faded: bool
    draw_standing: Callable[[Widgets, FRect], None]


def height(seats: int) -> int:
    return seats * next(each for most, each in _ROW_HEIGHTS if seats <= most) + 12


def draw_badge(canvas: Canvas, occupant: Occupant, side: float, row: FRect) -> None:
    picture = f"emblems/{occupant.emblem}"
    badge = tokens.badge(canvas.px(side), picture, theme.INK, occupant.colour, occupant.colour)
    canvas.blit(badge, row.midleft, "midleft")


def draw(
    ui: Widgets,
    panel: FRect,
    rows: Sequence[Row],
    marked: tuple[int, int],
    look_at: Callable[[int], object],
) -> None:
    """`marked` is the seat whose turn it is, and the one in view."""
    canvas, (active, focus) = ui.canvas, marked
    area = panel.inflate(-10, -12)
    step, alone = area.height / len(rows), sum(not row.occupant.bot for row in rows) == 1
    for index, (seat, occupant, tip, faded, draw_standing) in enumerate(rows):
        row = FRect(area.left, area.top + index * step, area.w, step)
        hot = ui.spots.add(Spot(f"seat.{seat}", row, partial(look_at, seat), tip, str(seat + 1)))
        if hot or seat == focus:
            canvas.plate(row, (occupant.colour + "1C",), (occupant.colour + "90",), 5)
        if seat == active:
            canvas.icon("icons/right", 11, (row.left + 8, row.centery), occupant.colour)
        draw_badge(canvas, occupant, row.height - 3, row.move(15, 0))
        style = theme.LABEL.sized(16).tinted(theme.FAINT if faded else occupant.colour)
        name = (
            say("hotseat.you", who=occupant.name) if alone and not occupant.bot else occupant.name
        )
        canvas.label(name, style, FRect(row.left + row.h + 17, row.top + 2, 102 - row.h, row.h - 6))
        draw_standing(ui, FRect(row.left + 132, row.top, row.w - 136, row.h))


def draw_progress(ui: Widgets, row: FRect, label: str, count: str, share: float) -> None:
    y, close = row.centery - 4, share >= CLOSE_TO_WINNING
    ui.canvas.text(label, theme.CAPTION, (row.left - 10, y), width=42)
    style = theme.LABEL.sized(14).tinted(theme.RED if close else theme.IVORY)
    ui.canvas.text(count, style, (row.left + 72, y), "midright")
    ui.meter(FRect(row.left - 10, y + 9, 82, 3), share, theme.EMBER if close else theme.GILT)


def draw_counts(canvas: Canvas, row: FRect, *counts: tuple[str, str]) -> None:
    """Two figures, each after its icon."""
    for left, (icon, text) in zip((84, 132), counts, strict=True):
        canvas.icon(f"icons/{icon}", 13, (row.left + left, row.centery))
        canvas.text(text, theme.LABEL.sized(14), (row.left + left + 10, row.centery))
