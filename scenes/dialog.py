"""The frame that overlays share."""

from collections.abc import Sequence

from game.content.text import say
from game.ui import theme
from game.ui.canvas import Column, box_at
from game.ui.scene import Scene
from game.ui.spots import Action
from game.ui.stage import Stage
from game.ui.widgets import Button, Widgets


class Dialog(Scene):
    overlay = True

    def __init__(self, stage: Stage) -> None:
        super().__init__()
        self.stage = stage

    def back(self) -> None:
        self.stage.pop()

    def closing(self, action: Action) -> Action:
        """The same action, done once this dialog has gone."""

        def close_and_act() -> None:
            self.back()
            action()

        return close_and_act

    def frame(self, ui: Widgets, title: str, size: tuple[float, float]) -> Column:
        box = box_at(ui.canvas.rect.center, size)
        ui.canvas.panel(box)
        column = Column(box.inflate(-48, -40))
        ui.heading(column, title, theme.HEADING.sized(26))
        column.top(0, 6)
        return column

    def answer_row(self, ui: Widgets, column: Column, answers: Sequence[Button]) -> None:
        """Buttons that each end the dialog, and Cancel."""
        buttons = [b._replace(action=b.action and self.closing(b.action)) for b in answers]
        ui.row(column.bottom(40, 12), [*buttons, Button("cancel", say("menus.cancel"), self.back)])

    def close_button(self, ui: Widgets, column: Column, *, primary: bool = True) -> None:
        row = column.bottom(40, 12)
        button = Button("close", say("menus.close"), self.back, primary=primary)
        ui.button(box_at(row.center, (200, row.height)), button)
