"""Every rank of a solo game with its rule. Those in force are lit, and any can be picked."""

from collections.abc import Callable
from functools import partial

from game.content import ladder
from game.content.text import say
from game.ui import access, scroll, theme
from game.ui.canvas import Column, box_at, split
from game.ui.stage import Stage
from game.ui.widgets import Button, Widgets
from scenes.dialog import Dialog
from scenes.ranks import rank_rule, rank_title

_RULE = theme.BODY.sized(16)
_ROW = 36


class LadderScene(Dialog):
    def __init__(self, stage: Stage, mode: str, rank: int, choose: Callable[[int], None]) -> None:
        super().__init__(stage)
        self._mode, self._rank, self._choose = mode, rank, choose

    def _pick(self, rank: int) -> None:
        self._rank = rank
        self._choose(rank)

    def draw(self, ui: Widgets) -> None:
        column = self.frame(ui, say("records.rank.ladder"), (1100, 680))
        self.close_button(ui, column)
        ui.paragraph(column, say("records.rank.note"), theme.NOTE.sized(15), centred=True)
        scroll.draw(ui, "ladder", column, self._draw_ranks)

    def _draw_ranks(self, ui: Widgets, column: Column) -> None:
        for rank in ladder.steps(self._mode):
            in_force = rank == self._rank or 0 < rank < self._rank
            name, words = split(column.top(access.room(_ROW), 6), 1, 2.4, gap=16)
            title, pick = rank_title(self._mode, rank), partial(self._pick, rank)
            button = Button(f"rank.{rank}", title, pick, chosen=in_force)
            ui.button(box_at(name.center, (name.width, 34)), button)
            style = _RULE if in_force else _RULE.tinted(theme.FAINT)
            ui.canvas.block(rank_rule(self._mode, rank), style, words)
