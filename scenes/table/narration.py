"""The side panel while events play out: the story so far, or a card that is played."""

from typing import Any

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
    log, (actor, paint) = animator.log, mode.actor
    start = next((index for index in reversed(range(len(log))) if log[index].heading), -1)
    title = log[start].text if start >= 0 else say("table.dealing")
    ui.heading(column, title, theme.HEADING.tinted(paint))
    emblem = animator.board.face(actor).emblem if actor else "hidden-hand"
    row, seat = column.top(128), animator.board.tableau.seat_of(actor)
    occupants = mode.hot_seat.occupants
    if occupants and seat is not None and occupants[seat].bot:
        left, row = split(row, 1, 1)
        draw_badge(ui.canvas, occupants[seat], _PICTURE, box_at(left.center, (_PICTURE, _PICTURE)))
    ui.canvas.icon(f"emblems/{emblem}", _PICTURE, row.center, paint)
    draw_feed(ui, column, log[start + 1 :])
