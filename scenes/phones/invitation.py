"""How to join: a QR code, and an address and a key that can be read from a sofa."""

from pygame import FRect

from game.content.text import say
from game.phones.hosting import Hosting
from game.ui import qr_code, theme
from game.ui.canvas import Column, box_at
from game.ui.widgets import Button, Widgets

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


def _draw_no_network(ui: Widgets, column: Column, hosting: Hosting) -> None:
    ui.heading(column, say("lobby.no_network.title"), theme.HEADING.sized(26))
    ui.canvas.icon("icons/globe", 120, column.top(190).center, theme.MUTED)
    again = Button("look_again", say("lobby.look_again"), hosting.look_for_addresses, hotkey="l")
    ui.button(box_at(column.bottom(44).center, (240, 44)), again)
    style = theme.BODY.sized(theme.SOFA)
    ui.canvas.block(say("lobby.no_network.text"), style, column.free, centred=True)
