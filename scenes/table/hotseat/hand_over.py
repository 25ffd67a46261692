"""The screen that comes before anybody's secrets."""

from collections.abc import Sequence

from game.content.text import say
from game.storage.occupant import Occupant
from game.ui import theme
from game.ui.canvas import box_at
from game.ui.spots import Action
from game.ui.stage import Stage
from game.ui.widgets import Button, Widgets
from scenes.dialog import Dialog
from scenes.table.hotseat.notice import draw_missed
from scenes.table.hotseat.seat_list import draw_badge
from scenes.table.wording import Line

# So that a double click, or a second Enter, does not show the secrets to everybody.
_GUARD_SECONDS = 0.35


class HandOverScene(Dialog):
    def __init__(
        self, stage: Stage, occupant: Occupant, then: Action, missed: Sequence[Line] = ()
    ) -> None:
        super().__init__(stage)
        self._occupant, self._then, self._missed = occupant, then, missed
        self._age = 0.0

    @property
    def moving(self) -> bool:
        return self._age < _GUARD_SECONDS

    def update(self, seconds: float) -> None:
        self._age += seconds

    def _show(self) -> None:
        if not self.moving:
            self.back()
            self._then()

    def draw(self, ui: Widgets) -> None:
        who = self._occupant.name
        size = (620, 440 if self._missed else 380)
        column = self.frame(ui, say("hotseat.hand_over.title", who=who), size)
        draw_badge(ui.canvas, self._occupant, 140, box_at(column.top(156).center, (140, 140)))
        ui.paragraph(
            column, say("hotseat.hand_over.note", who=who), theme.BODY.sized(18), centred=True
        )
        show = Button("show", say("hotseat.hand_over.show"), self._show, primary=True)
        ui.row(column.bottom(46), [Button("close", say("menus.back"), self.back), show])
        if self._missed:
            draw_missed(ui.canvas, column.free, self._missed, centred=True)
