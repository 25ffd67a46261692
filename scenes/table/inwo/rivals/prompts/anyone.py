"""The questions that look the same whatever the hands hold."""

from collections.abc import Sequence

from game.gate.inwo import interest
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
        self._personal = any(interest.is_involved(view, decision, seat) for seat in decision.seats)

    def _mute(self) -> None:
        for seat in self.context.hot_seat.people:
            self.context.hot_seat.mute(seat)
        self.context.pass_for_all()

    def _step_in(self, seat: int) -> None:
        """An attack can be joined with tokens alone, so that takes no hand-over."""
        hand_over, hot_seat = self.context.hand_over, self.context.hot_seat

        def take_the_floor() -> None:
            hot_seat.lay_on_table()
            hot_seat.step_in(seat)
            hand_over.carry_on()

        if self.context.decision.kind == "attack":
            take_the_floor()
        else:
            hand_over.in_private(seat, take_the_floor)

    def buttons(self) -> Sequence[Sequence[Button]]:
        mute = [] if self._personal else [self.button("mute", self._mute, hotkey="m")]
        go_on = self.main_button("continue", self.context.pass_for_all)
        return [*self.step_in_rows(self._step_in), [*mute, go_on]]

    def draw(self, ui: Widgets, column: Column, pointed: str, /) -> None:
        if self._sheet is None:
            super().draw(ui, column, pointed)
            return
        ui.heading(column, self.title)
        self.draw_sheet(ui, column, self._sheet)
