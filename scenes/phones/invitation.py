"""How to join: a QR code, and an address and a key that can be read from a sofa."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pygame import FRect

from game.content.text import say
from game.ui import qr_code, theme
from game.ui.canvas import Column, box_at, split
from game.ui.widgets import Button, Widgets

if TYPE_CHECKING:  # every table imports this, and most have no server
    from game.phones.hosting import Hosting

_ADDRESS = theme.NUMBER.sized(44)
_KEY = theme.NUMBER.sized(68).tinted(theme.GILT[:3])
_CAPTION = theme.BODY.sized(19).tinted(theme.MUTED)


def draw_invitation(ui: Widgets, rect: FRect, hosting: Hosting) -> None:
    canvas, column = ui.canvas, Column(rect.inflate(-36, -28))
    canvas.panel(rect)
    if not hosting.address:
        _draw_no_network(ui, column, hosting)
        return
    ui.heading(column, say("lobby.scan"), theme.HEADING.sized(26))
    address, _, key = hosting.page_url.removeprefix("http://").partition("/")
    for text, style, caption in ((key, _KEY, "key"), (address, _ADDRESS, "address")):
        row = column.bottom(style.size + 10, 0)
        canvas.text(text, style, row.center, "center", row.width)
        canvas.label(say(f"lobby.{caption}"), _CAPTION, column.bottom(26, 6), "center")
    side = min(column.free.size)
    canvas.blit(qr_code.picture(hosting.page_url, canvas.px(side)), column.free.center)


def draw_brief_invitation(ui: Widgets, row: FRect, hosting: Hosting) -> None:
    """In one row, for a game that is under way."""
    canvas = ui.canvas
    if not hosting.address:
        canvas.block(say("lobby.no_network.text"), _CAPTION, row, centred=True)
        return
    code, *places = split(row, 1, 2, 1.4)
    canvas.blit(qr_code.picture(hosting.page_url, canvas.px(row.height)), code.center)
    address, _, key = hosting.page_url.removeprefix("http://").partition("/")
    parts = ((address, _ADDRESS, "address"), (key, _KEY, "key"))
    for (text, style, caption), place in zip(parts, places, strict=True):
        column = Column(place.inflate(0, -50))
        canvas.label(say(f"lobby.{caption}"), _CAPTION, column.top(26), "center")
        canvas.text(text, style, column.free.center, "center", place.width)


def _draw_no_network(ui: Widgets, column: Column, hosting: Hosting) -> None:
    ui.heading(column, say("lobby.no_network.title"), theme.HEADING.sized(26))
    ui.canvas.icon("icons/globe", 120, column.top(190).center, theme.MUTED)
    again = Button("look_again", say("lobby.look_again"), hosting.look_for_addresses, hotkey="l")
    ui.button(box_at(column.bottom(44).center, (240, 44)), again)
    style = theme.BODY.sized(theme.SOFA)
    ui.canvas.block(say("lobby.no_network.text"), style, column.free, centred=True)
