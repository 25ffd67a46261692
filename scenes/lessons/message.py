"""What a lesson or a puzzle has to say, and the ways on from it."""

from collections.abc import Sequence

from game.ui import theme
from game.ui.canvas import Column
from game.ui.spots import Action
from game.ui.stage import Stage
from game.ui.widgets import Button, Widgets
from scenes import terms
from scenes.dialog import Dialog
from scenes.ending import EndingDialog

_WIDTH = 760
_EMBLEM = 76
_STYLE = theme.BODY.sized(19)


class LessonMessage(Dialog):
    def __init__(
        self,
        stage: Stage,
        heading: tuple[str, str],
        paragraphs: Sequence[str],
        answers: Sequence[Button],
        on_back: Action | None = None,
    ) -> None:
        """The heading is a title and a picture. Without `on_back`, Escape returns to the table."""
        super().__init__(stage)
        (self.title, self._picture), self.paragraphs = heading, paragraphs
        self._answers, self._on_back = answers, on_back or stage.pop

    def back(self) -> None:
        self._on_back()

    def draw(self, ui: Widgets) -> None:
        foot = self.frame_around(ui, self.title, _WIDTH, self._draw_message)
        ui.row(foot.free, self._answers)

    def _draw_message(self, ui: Widgets, column: Column) -> None:
        ui.canvas.icon(self._picture, _EMBLEM - 14, column.top(_EMBLEM, 4).center)
        for text in self.paragraphs:
            terms.paragraph(ui, column, text, _STYLE, centred=True)
            column.top(0, 6)


class LessonEnding(LessonMessage, EndingDialog):
    """A message whose main button starts another game, which no skip may press."""
