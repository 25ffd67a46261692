"""A list shown a page at a time."""

from collections.abc import Sequence
from functools import partial
from typing import TypeVar

from pygame import FRect

from game.content.text import say
from game.ui import theme
from game.ui.canvas import split
from game.ui.widgets import Button, Widgets

T = TypeVar("T")


class Pager:
    def __init__(self, key: str, size: int) -> None:
        self._key, self._size = key, size
        self.page, self.pages = 0, 1

    def shown(self, items: Sequence[T]) -> Sequence[T]:
        """The present page of a list that may have grown or shrunk."""
        self.pages = max(-(-len(items) // self._size), 1)
        self.turn(0)
        return items[self.page * self._size :][: self._size]

    def turn(self, step: int) -> None:
        self.page = min(max(self.page + step, 0), self.pages - 1)

    def scroll(self, wheel: float) -> None:
        self.turn(-1 if wheel > 0 else 1)

    def draw(self, ui: Widgets, row: FRect, text: str = "") -> None:
        earlier, middle, later = split(row, 0.5, 2.6, 0.5)
        for rect, step, icon in ((earlier, -1, "left"), (later, 1, "right")):
            turn = partial(self.turn, step) if 0 <= self.page + step < self.pages else None
            ui.button(rect, Button(f"{self._key}.{icon}", "", turn, icon=icon))
        text = text or say("menus.page", page=self.page + 1, pages=self.pages)
        ui.canvas.label(text, theme.BODY.sized(16), middle, "center")
