"""The side panel while phones are asked: who is up, the clock, and any phone that has dropped."""

from functools import partial

from pygame import FRect

from game.content.text import listing, say
from game.gate.clocks import Countdown
from game.gate.public_wait import PublicWait
from game.gate.sight import Place
from game.ui import access, theme
from game.ui.canvas import Column, split
from game.ui.widgets import Button, Widgets
from scenes.card_faces import draw_details
from scenes.table.feed import draw_feed
from scenes.table.hotseat.badge import draw_badge
from scenes.table.loop import TableLoop

_MOST_NAMED = 3
_ELSEWHERE: tuple[Place, ...] = ("screen", "bot")
_BADGE = 56
_LEAST_ROOM_FOR_A_CARD = 170
_NEWS = theme.BODY.sized(18).tinted(theme.LIGHT_GOLD)
_TROUBLE = theme.BODY.sized(17).tinted(theme.ALARM)


def _names(loop: TableLoop, wait: PublicWait) -> str:
    if len(wait.named) > _MOST_NAMED:
        return say("waiting.everybody")
    return listing([loop.animator.words.who(seat) for seat in wait.named], "and")


def message(loop: TableLoop, wait: PublicWait) -> str:
    """For the bar under the table."""
    key = "named" if wait.named else "unnamed"
    return say(f"waiting.message.{key}", who=_names(loop, wait))


def draw(ui: Widgets, column: Column, loop: TableLoop, wait: PublicWait) -> None:
    _draw_who_is_up(ui, column, loop, wait)
    if clock := wait.clock or loop.game.phones.go_clock:
        _draw_clock(ui, column.top(access.room(22), 8), clock)
    if dropped := [seat for seat in wait.named if seat in loop.game.phones.absent]:
        _draw_dropped(ui, column, loop, dropped[0])
    news, card = loop.mode.at_issue
    if news and not dropped:
        ui.paragraph(column, news, _NEWS, centred=True)
    if card and column.free.height >= _LEAST_ROOM_FOR_A_CARD:
        draw_details(ui, column, loop.board.tableau.portrait(card))
    else:
        draw_feed(ui, column, loop.animator.log)


def _draw_who_is_up(ui: Widgets, column: Column, loop: TableLoop, wait: PublicWait) -> None:
    if not 0 < len(wait.named) <= _MOST_NAMED:
        ui.heading(column, say("waiting.title.open"))
        return
    occupants = [loop.hot_seat.occupants[seat] for seat in wait.named]
    style = theme.HEADING.tinted((theme.IVORY, occupants[0].colour))
    ui.heading(column, say("waiting.title.named", who=_names(loop, wait)), style)
    row = column.top(_BADGE, 8)
    left = row.centerx - (_BADGE + 6) * len(occupants) / 2
    for place, occupant in enumerate(occupants):
        draw_badge(ui.canvas, occupant, _BADGE, row.move_to(left=left + (_BADGE + 6) * place + 3))


def _draw_clock(ui: Widgets, row: FRect, clock: Countdown) -> None:
    """Once it has run out, it does not say for whom the table is still waiting."""
    if not clock.left:
        ui.canvas.label(say("waiting.still_open"), theme.LABEL.sized(18), row, "center")
        return
    icon, meter = split(row, 1, 9)
    ui.canvas.icon("icons/hourglass", 20, icon.center)
    ui.meter(meter.inflate(0, 8 - meter.height), round(clock.left / clock.whole, 2), theme.GILT)


def _draw_dropped(ui: Widgets, column: Column, loop: TableLoop, seat: int) -> None:
    hand_over = loop.mode.hand_over
    buttons = [
        Button(
            f"dropped.{place}",
            say(f"waiting.dropped.{place}"),
            partial(hand_over.ask_to_reseat, seat, place),
        )
        for place in _ELSEWHERE
    ]
    ui.row(column.bottom(34), buttons)
    who = loop.animator.words.who(seat)
    ui.paragraph(column, say("waiting.dropped.note", who=who), _TROUBLE, centred=True)
