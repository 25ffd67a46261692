"""Asks before something that cannot be undone."""

from collections.abc import Sequence

from game.ui import theme
from game.ui.canvas import Column
from game.ui.stage import Stage
from game.ui.widgets import Button, Widgets
from scenes.dialog import Dialog

_WIDTH = 600


class QuestionScene(Dialog):
    def __init__(self, stage: Stage, title: str, message: str, answers: Sequence[Button]) -> None:
        super().__init__(stage)
        self._title, self._message, self._answers = title, message, answers

    def draw(self, ui: Widgets) -> None:
        foot = self.frame_around(ui, self._title, _WIDTH, self._draw_message)
        self.answer_row(ui, foot, self._answers)

    def _draw_message(self, ui: Widgets, column: Column) -> None:
        ui.paragraph(column, self._message, theme.BODY.sized(17), centred=True)
