"""What to check when a phone cannot connect, and this computer's other addresses."""

from functools import partial

from game.content.text import say
from game.phones.hosting import Hosting
from game.ui import theme
from game.ui.canvas import Column
from game.ui.stage import Stage
from game.ui.widgets import Button, Widgets
from scenes.dialog import Dialog

_CHECKS = ("network", "guest", "firewall")
_IN_A_ROW = 4
_TITLE = theme.LABEL.sized(theme.SOFA).tinted(theme.LIGHT_GOLD)
_TEXT = theme.BODY.sized(18)


class TroubleScene(Dialog):
    def __init__(self, stage: Stage, hosting: Hosting) -> None:
        super().__init__(stage)
        self._hosting = hosting
        hosting.look_for_addresses()

    def draw(self, ui: Widgets) -> None:
        self.close_button(ui, self.frame_around(ui, say("lobby.trouble.title"), 860, self._advise))

    def _advise(self, ui: Widgets, column: Column) -> None:
        hosting = self._hosting
        addresses = hosting.addresses
        last = "others" if len(addresses) > 1 else "only" if addresses else "none"
        for check in (*_CHECKS, last):
            key = f"lobby.trouble.{check}"
            ui.paragraph(column, say(f"{key}.title"), _TITLE)
            ui.paragraph(column, say(f"{key}.text", port=hosting.port, at=hosting.address), _TEXT)
            column.top(0, 6)
        buttons = [self._button(address) for address in addresses if len(addresses) > 1]
        for first in range(0, len(buttons), _IN_A_ROW):
            ui.row(column.top(34), buttons[first : first + _IN_A_ROW])

    def _button(self, address: str) -> Button:
        use = self.closing(partial(self._use, address))
        return Button(f"address.{address}", address, use, chosen=address == self._hosting.address)

    def _use(self, address: str) -> None:
        self._hosting.address = address
