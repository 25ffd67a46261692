"""The questions that look the same whatever the hands hold."""

from collections.abc import Sequence
from functools import partial

from game.content.text import say
from game.ui.canvas import Column
from game.ui.widgets import Button, Widgets
from scenes.table import attack_sheet
from scenes.table.hotseat.panel import in_pairs
from scenes.table.inwo.prompts.base import PromptContext
from scenes.table.inwo.rivals import interest
from scenes.table.inwo.rivals.host import Host
from scenes.table.inwo.rivals.prompts import situation
from scenes.table.inwo.rivals.prompts.base import SeatedPrompt


class AnyonePrompt(SeatedPrompt):
    def __init__(self, host: Host, context: PromptContext) -> None:
        assert host.context is not None
        view, decision = host.company.session.view(None), host.context.decision
        super().__init__(host, context, "anyone", news=situation.news(host, view, decision))
        self._passes, self._seats = interest.passes(view, decision), decision.seats
        self._sheet = situation.sheet(host, view) if situation.is_attack(view, decision) else None
        self.subject, self.marks = situation.subject(view, decision), situation.marks(view)
        self.looks_at = situation.scene_of(view)
        self._personal = any(interest.is_involved(view, decision, seat) for seat in self._seats)
        if not (self._personal and decision.moment in ("attack", "claim")):
            self.wait_for(situation.patience(decision))

    def lapse(self) -> None:
        self.context.choose(*self._passes)

    def _mute(self) -> None:
        for seat in self.host.company.people:
            self.host.mute(seat)
        self.lapse()

    def buttons(self) -> Sequence[Sequence[Button]]:
        host = self.host
        seats = [
            Button(
                f"step_in.{seat}",
                say("hotseat.button.step_in", who=host.words.who(seat)),
                partial(self._stop_and, partial(host.step_in, seat)),
            )
            for seat in sorted(self._seats)
        ]
        mute = [] if self._personal else [self.button("mute", self._mute, hotkey="m")]
        return [*in_pairs(seats), [*mute, self.main_button("continue", self.lapse)]]

    def draw(self, ui: Widgets, column: Column, pointed: str, /) -> None:
        if self._sheet is None:
            super().draw(ui, column, pointed)
            return
        ui.heading(column, self.title)
        self.draw_buttons(ui, column)
        self.draw_controls(ui, column)
        attack_sheet.draw(ui, column, self._sheet, self.host.words)


class PrivatePrompt(SeatedPrompt):
    """Leads through the hand-over screen to the real question."""

    def __init__(self, host: Host, context: PromptContext) -> None:
        super().__init__(host, context, "private")

    def opened(self) -> None:
        if not self.host.stage.scene.overlay:
            self.host.show_hand(self.context.seat)

    def buttons(self) -> Sequence[Sequence[Button]]:
        return [[self.hand_row()[0][0]._replace(primary=True)]]
