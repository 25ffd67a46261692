"""The deck as a list by kind, with a count to raise and lower beside each card."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.content.text import say
from game.session.edited_deck import EditedDeck
from game.ui import access, theme
from game.ui.canvas import Column, box_at, split
from game.ui.intents import Intent
from game.ui.spots import Spot
from game.ui.widgets import Button, Widgets
from scenes.card_search import Entry
from scenes.pager import Pager

_KINDS = ("group", "resource", "plot", "illuminati")
# Two columns of these hold any legal deck, with its headings, on one page at the usual text size.
_ROWS = 24


class Row(NamedTuple):
    """A card and its copies, or with no card a kind's heading and total."""

    kind: str
    card: str
    amount: int


def in_columns(rows: Sequence[Row], down: int) -> list[Row | None]:
    """A heading at a column's foot moves to the next. With one card under it, only if that fits."""
    placed: list[Row | None] = []
    for index, row in enumerate(rows):
        left, to_come = -len(placed) % down, len(rows) - index
        spare = -(len(placed) + to_come) % (2 * down)
        if not row.card and (left == 1 or (left == 2 and to_come > left and spare >= left)):
            placed += [None] * left
        placed.append(row)
    return placed


class DeckRows:
    def __init__(
        self, edited: EditedDeck, cards: Mapping[str, Entry], inspect: Callable[[Entry], object]
    ) -> None:
        self._edited, self._cards, self._inspect = edited, cards, inspect
        self._rows_down = round(_ROWS / access.room(1))
        self._pager = Pager("deck", 2 * self._rows_down)
        self._area = FRect()

    def takes(self, intent: Intent) -> bool:
        """The wheel turns the pages that it is over."""
        if intent.kind == "zoom" and intent.at and self._area.collidepoint(intent.at):
            self._pager.scroll(intent.by[1])
            return True
        return False

    def _rows(self) -> list[Row]:
        copies, rows = Counter(self._edited.draft.cards), []
        held = [entry for name, entry in self._cards.items() if name in copies]
        for kind in _KINDS:
            cards = [Row(kind, each.name, copies[each.name]) for each in held if each.kind == kind]
            if cards:
                rows += [Row(kind, "", sum(row.amount for row in cards)), *cards]
        return rows

    def draw(self, ui: Widgets, area: FRect) -> Entry | None:
        """Returns the card that has the pointer or the focus."""
        self._area, column, pointed = area, Column(area), None
        rows = self._pager.shown(in_columns(self._rows(), self._rows_down))
        if not rows:
            hint = box_at(area.center, (area.width - 70, 200))
            ui.canvas.paragraph(
                say("decks.empty"), theme.BODY.tinted(theme.MUTED), hint, centred=True
            )
        if self._pager.pages > 1:
            self._pager.draw(ui, column.bottom(24, 2).inflate(-200, 0))
        halves, height = split(column.free, 1, 1, gap=10), column.free.height / self._rows_down
        for index, row in enumerate(rows):
            if row is None:
                continue
            half, place = divmod(index, self._rows_down)
            rect = FRect(halves[half].left, area.top + place * height, halves[half].width, height)
            if not row.card:
                heading = say(f"decks.kind.{row.kind}", amount=row.amount)
                ui.canvas.label(heading, theme.SECTION, rect)
            elif self._draw_card(ui, rect, row):
                pointed = self._cards[row.card]
        return pointed

    def _draw_card(self, ui: Widgets, rect: FRect, row: Row) -> bool:
        canvas, edited, entry = ui.canvas, self._edited, self._cards[row.card]
        fewer, count, more, name = split(rect.inflate(0, -2), 19, 18, 19, 156, gap=1)
        keys = [f"{part}:{row.card}" for part in ("row", "fewer", "more")]
        hot = any(map(ui.spots.is_hot, keys))
        inspect = partial(self._inspect, entry)
        ui.spots.add(Spot(keys[0], name, inspect, inspect=inspect, readout=True))
        add = None if edited.is_full else partial(edited.add, row.card)
        ui.button(fewer, Button(keys[1], "", partial(edited.remove, row.card), icon="minus"))
        ui.button(more, Button(keys[2], "", add, icon="plus"))
        canvas.text(str(row.amount), theme.LABEL.tinted(theme.GOLD), count.center, "center")
        style = theme.LABEL.tinted(theme.LIGHT_GOLD if hot else theme.IVORY)
        if canvas.width_of(row.card, style) > name.width:
            style = style.sized(13)
        canvas.label(row.card, style, FRect(name.left + 5, name.top, name.width - 3, name.height))
        return hot
