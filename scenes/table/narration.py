"""The side panel while events play out: the story so far, or a card that is played."""

from typing import Any

from pygame import FRect

from game.content.text import say
from game.ui import theme
from game.ui.canvas import Column, box_at, split
from game.ui.widgets import Widgets
from scenes.card_faces import draw_details
from scenes.table.feed import draw_feed
from scenes.table.hotseat.badge import draw_badge
from scenes.table.mode import TableMode

_PICTURE = 120


def narrate(ui: Widgets, column: Column, mode: TableMode[Any, Any]) -> None:
    animator = mode.animator
    if animator.featured:
        shown = animator.board.tableau.portrait(animator.featured)
        ui.heading(column, shown.face.caption or shown.face.name)
        draw_details(ui, column, shown)
        return
    log, (_, paint) = animator.log, mode.actor
    start = next((index for index in reversed(range(len(log))) if log[index].heading), -1)
    title = log[start].text if start >= 0 else say("table.dealing")
    ui.heading(column, title, theme.HEADING.tinted(paint))
    row = column.top(128)
    # A speech bubble has a portrait of its own, and would cut this one in half.
    if not mode.bubbles.lie_on(row):
        _draw_actor(ui, row, mode)
    draw_feed(ui, column, log[start + 1 :])


def _draw_actor(ui: Widgets, row: FRect, mode: TableMode[Any, Any]) -> None:
    board, (actor, paint) = mode.animator.board, mode.actor
    emblem = board.face(actor).emblem if actor else "hidden-hand"
    occupants, seat = mode.hot_seat.occupants, board.tableau.seat_of(actor)
    if occupants and seat is not None and occupants[seat].bot:
        left, row = split(row, 1, 1)
        draw_badge(ui.canvas, occupants[seat], _PICTURE, box_at(left.center, (_PICTURE, _PICTURE)))
    ui.canvas.icon(f"emblems/{emblem}", _PICTURE, row.center, paint)
