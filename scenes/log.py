"""Everything that has happened in this game."""

from collections.abc import Sequence
from functools import partial

from game.content.text import say
from game.presentation.wording import Line
from game.ui import access, theme
from game.ui.canvas import Canvas
from game.ui.intents import Intent
from game.ui.stage import Stage
from game.ui.theme import Style
from game.ui.widgets import Button, Widgets
from scenes.dialog import Dialog

_ROW = 24
_INDENT = 18


class LogScene(Dialog):
    def __init__(self, stage: Stage, lines: Sequence[Line]) -> None:
        super().__init__(stage)
        self._lines = list(lines)
        # The wrapped lines, each with its indent, and the width that they were wrapped to.
        self._rows: list[tuple[str, Style, float]] = []
        self._wrapped_to = 0
        self._page = self._top = self._last_top = 0

    def _wrap(self, canvas: Canvas, width: float) -> None:
        self._rows = []
        for line in self._lines:
            plain = theme.HEADING if line.heading else theme.BODY.tinted(line.colour)
            style, indent = canvas.grown(plain.sized(16)), 0 if line.heading else _INDENT
            wrapped = canvas.wrap(line.text, style, width - indent)
            self._rows += [(words, style, indent) for words in wrapped]
        self._wrapped_to, self._top = canvas.px(width), len(self._rows)

    def _scroll(self, rows: float) -> None:
        self._top = min(max(self._top + round(rows), 0), self._last_top)

    def handle(self, intent: Intent) -> None:
        if intent.kind == "zoom":
            self._scroll(-intent.by[1] * (3 if intent.at else self._page))
        elif intent.kind == "navigate" and intent.by[1]:
            self._scroll(intent.by[1])
        elif intent.command == "log":
            self.back()
        else:
            super().handle(intent)

    def _page_button(self, key: str, why_not: str, rows: int, *, able: bool) -> Button:
        if able:
            return Button(key, say(f"table.log.{key}"), partial(self._scroll, rows))
        return Button(key, say(f"table.log.{key}"), None, say(f"table.log.{why_not}"))

    def draw(self, ui: Widgets) -> None:
        column = self.frame(ui, say("table.log.title"), (860, 660))
        foot, area, step = column.bottom(40, 12), column.free, access.room(_ROW)
        if self._wrapped_to != ui.canvas.px(area.width):
            self._wrap(ui.canvas, area.width)
        self._page = int(area.height // step)
        self._last_top = max(len(self._rows) - self._page, 0)
        self._scroll(0)
        earlier = self._page_button("earlier", "at_start", -self._page, able=self._top > 0)
        later = self._page_button("later", "at_end", self._page, able=self._top < self._last_top)
        ui.row(foot, [earlier, Button("close", say("menus.close"), self.back, primary=True), later])
        for text, style, indent in self._rows[self._top : self._top + self._page]:
            row = column.top(step, 0)
            ui.canvas.text(text, style, row.move(indent, 0).midleft, width=row.width - indent)
