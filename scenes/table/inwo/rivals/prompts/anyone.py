"""The questions that look the same whatever the hands hold."""

from collections.abc import Sequence

from game.gate.inwo.windows import is_attack, subject
from game.ui.canvas import Column
from game.ui.widgets import Button, Widgets
from scenes.table.inwo.prompts import situation
from scenes.table.inwo.prompts.base import PromptContext
from scenes.table.inwo.prompts.seated import SeatedPrompt


class AnyonePrompt(SeatedPrompt):
    def __init__(self, context: PromptContext) -> None:
        view, decision = context.view, context.decision
        super().__init__(context, "anyone", news=situation.news(context))
        self._sheet = situation.sheet(context) if is_attack(view, decision) else None
        self.subject, self.marks = subject(view, decision), situation.marks(context)
        self.looks_at = situation.scene_of(view)

    def buttons(self) -> Sequence[Sequence[Button]]:
        return [[self.main_button("continue", self.context.pass_for_all)]]

    def draw(self, ui: Widgets, column: Column, pointed: str, /) -> None:
        if self._sheet is None:
            super().draw(ui, column, pointed)
            return
        ui.heading(column, self.title)
        self.draw_sheet(ui, column, self._sheet)
