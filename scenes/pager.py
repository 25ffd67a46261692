"""A list shown a page at a time."""

import math
from collections.abc import Sequence
from functools import partial
from typing import TypeVar

from pygame import FRect

from game.content.text import say
from game.ui import theme
from game.ui.canvas import Column, box_at, split
from game.ui.intents import Intent
from game.ui.widgets import Button, Widgets
from scenes.dialog import Dialog

T = TypeVar("T")

_LEAP = 10
_ROOM_FOR_LEAPS = 420


class Pager:
    def __init__(self, key: str, size: int) -> None:
        self._key, self._size = key, size
        self.page, self.pages = 0, 1

    def shown(self, items: Sequence[T]) -> Sequence[T]:
        """The present page of a list that may have grown or shrunk."""
        self.pages = max(math.ceil(len(items) / self._size), 1)
        self.turn(0)
        return items[self.page * self._size :][: self._size]

    @property
    def has_leaps(self) -> bool:
        """Whether there are so many pages that a wide row gets buttons to skip some."""
        return self.pages > _LEAP

    def turn(self, step: int) -> None:
        self.page = min(max(self.page + step, 0), self.pages - 1)

    def scroll(self, wheel: float) -> None:
        if wheel:
            self.turn(1 if wheel < 0 else -1)

    def draw(self, ui: Widgets, row: FRect, text: str = "") -> None:
        if self.has_leaps and row.width >= _ROOM_FOR_LEAPS:
            row = self._draw_leaps(ui, row)
        earlier, middle, later = split(row, 0.5, 2.6, 0.5)
        for rect, step, icon in ((earlier, -1, "left"), (later, 1, "right")):
            turn = partial(self.turn, step) if 0 <= self.page + step < self.pages else None
            ui.button(rect, Button(f"{self._key}.{icon}", "", turn, icon=icon))
        text = text or say("menus.page", page=self.page + 1, pages=self.pages)
        ui.canvas.label(text, theme.BODY.sized(16), middle, "center")

    def _draw_leaps(self, ui: Widgets, row: FRect) -> FRect:
        """Returns the room between them."""
        first, back, middle, on, last = split(row, 1, 1, 4.6, 1, 1, gap=4)
        leaps = (
            (first, "first", -self.pages),
            (back, "back", -_LEAP),
            (on, "on", _LEAP),
            (last, "last", self.pages),
        )
        for rect, name, step in leaps:
            at_the_end = self.page == (0 if step < 0 else self.pages - 1)
            turn = None if at_the_end else partial(self.turn, step)
            label = say(f"menus.leap.{name}", amount=_LEAP)
            ui.button(rect, Button(f"{self._key}.{name}", label, turn))
        return middle


class PagedDialog(Dialog):
    """The wheel turns its pages."""

    _pager: Pager

    def handle(self, intent: Intent) -> None:
        if intent.kind == "zoom":
            self._pager.scroll(intent.by[1])
        else:
            super().handle(intent)

    def draw_pager(self, ui: Widgets, column: Column) -> None:
        if self._pager.pages > 1:
            width = 620 if self._pager.has_leaps else 300
            self._pager.draw(ui, box_at(column.bottom(30).center, (width, 30)))
