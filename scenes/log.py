"""Everything that has happened in this game."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.content.text import say
from game.ui import theme
from game.ui.intents import Intent
from game.ui.stage import Stage
from game.ui.widgets import Button, Widgets
from scenes.dialog import Dialog
from scenes.table.wording import Line

_ROWS = 21


class LogScene(Dialog):
    def __init__(self, stage: Stage, lines: Sequence[Line]) -> None:
        super().__init__(stage)
        self._lines = list(lines)
        self._top = self._last_top = max(len(lines) - _ROWS, 0)

    def _scroll(self, rows: float) -> None:
        self._top = min(max(self._top + round(rows), 0), self._last_top)

    def handle(self, intent: Intent) -> None:
        if intent.kind == "zoom":
            self._scroll(-intent.by[1] * (3 if intent.at else _ROWS))
        elif intent.kind == "navigate" and intent.by[1]:
            self._scroll(intent.by[1])
        elif intent.key == "l":
            self.back()
        else:
            super().handle(intent)

    def draw(self, ui: Widgets) -> None:
        column = self.frame(ui, say("table.log.title"), (860, 660))
        earlier = partial(self._scroll, -_ROWS) if self._top else None
        later = partial(self._scroll, _ROWS) if self._top < self._last_top else None
        ui.row(
            column.bottom(40, 12),
            [
                Button(
                    "earlier",
                    say("table.log.earlier"),
                    earlier,
                    "" if earlier else say("table.log.at_start"),
                ),
                Button("close", say("menus.close"), self.back, primary=True),
                Button(
                    "later", say("table.log.later"), later, "" if later else say("table.log.at_end")
                ),
            ],
        )
        area = column.free
        for index, line in enumerate(self._lines[self._top : self._top + _ROWS]):
            row = FRect(area.left, area.top + index * 24, area.width, 24)
            style = (
                theme.HEADING.sized(16)
                if line.heading
                else theme.BODY.sized(16).tinted(line.colour)
            )
            ui.canvas.text(
                line.text,
                style,
                (row.left + (0 if line.heading else 18), row.centery),
                width=row.w - 18,
            )
