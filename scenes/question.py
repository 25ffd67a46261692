"""Asks before something that cannot be undone."""

from collections.abc import Sequence

from game.ui import theme
from game.ui.stage import Stage
from game.ui.widgets import Button, Widgets
from scenes.dialog import Dialog

_WIDTH = 600


class QuestionScene(Dialog):
    def __init__(self, stage: Stage, title: str, message: str, answers: Sequence[Button]) -> None:
        super().__init__(stage)
        self._title, self._message, self._answers = title, message, answers

    def draw(self, ui: Widgets) -> None:
        style = theme.BODY.sized(17)
        height = ui.canvas.height_of(self._message, style, _WIDTH - 48)
        column = self.frame(ui, self._title, (_WIDTH, height + 156))
        ui.paragraph(column, self._message, style, centred=True)
        self.answer_row(ui, column, self._answers)
