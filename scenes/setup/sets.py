"""The buttons that add a pack's optional sets to a game."""

from collections.abc import Callable, Collection
from functools import partial

from game.content import card_sets
from game.content.packs import Pack
from game.content.text import say
from game.rules.inwo.cards import Pack as InwoPack
from game.ui import access, theme
from game.ui.canvas import Column
from game.ui.widgets import Button, Widgets


def draw_sets(
    ui: Widgets,
    column: Column,
    pack: Pack,
    chosen: Collection[str],
    needed: Collection[str],
    toggle: Callable[[str], object],
) -> None:
    """The expansions share a row. A set that a deck needs cannot be taken out."""

    def button(name: str, label: str, tip: str) -> Button:
        action = partial(toggle, name)
        if name in needed:
            return Button(f"set.{name}", label, None, say("packs.set_needed"), locked=True)
        return Button(f"set.{name}", label, action, tip, chosen=name in chosen)

    shipped = pack.expansions if isinstance(pack, InwoPack) else {}
    keys = {name: f"packs.expansions.{name}" for name in shipped}
    if row := [button(name, say(f"{key}.label"), say(f"{key}.tip")) for name, key in keys.items()]:
        ui.canvas.label(say("packs.expansions.label"), theme.BODY, column.top(access.room(18), 3))
        ui.row(column.top(30, 10), row)
    for name in card_sets.optional(pack):
        if name not in shipped:
            label = say("packs.set", name=name)
            ui.button(column.top(30, 10), button(name, label, say("packs.set_tip")))
