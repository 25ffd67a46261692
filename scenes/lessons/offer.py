"""The title screen's offer of a lesson. It is made while the player's folder is empty."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.content.text import say
from game.resources import MODE_NAMES
from game.storage import folder
from game.ui import theme
from game.ui.canvas import Column
from game.ui.widgets import Button, Widgets

if TYPE_CHECKING:
    from scenes.app import App


def withdraw(app: App) -> None:
    """The stored settings are the sign that the game has been opened before."""
    if _folder_is_empty():
        app.use_settings(app.settings)


def _folder_is_empty() -> bool:
    return next(folder.home().glob("*"), None) is None


class Offer:
    def __init__(self, app: App) -> None:
        self._app = app
        self.stands = _folder_is_empty()

    def _decline(self) -> None:
        self.stands = False
        withdraw(self._app)

    def _accept(self) -> None:
        from scenes.lessons.course import (
            begin_lesson,  # it brings the rules, which are slow to load
        )

        begin_lesson(self._app, MODE_NAMES[0])

    def draw(self, ui: Widgets, column: Column) -> None:
        text, style = say("lessons.offer.text"), theme.BODY.sized(17)
        box = column.top(ui.canvas.height_of(text, style, column.free.width - 40) + 120, 14)
        ui.canvas.plate(box, theme.PANEL, theme.GILT, 10, 2)
        inside = Column(box.inflate(-40, -24))
        ui.heading(inside, say("lessons.offer.title"), theme.HEADING.sized(22))
        ui.paragraph(inside, text, style, centred=True)
        answers = [
            Button("offer.decline", say("lessons.offer.decline"), self._decline),
            Button("offer.accept", say("lessons.offer.accept"), self._accept, primary=True),
        ]
        ui.row(inside.bottom(44), answers)
