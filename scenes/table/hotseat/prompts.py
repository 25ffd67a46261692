"""What the prompts of both games for several have in common."""

from collections.abc import Sequence
from functools import partial

from game.content.text import say
from game.gate.views import V
from game.rules.core.decisions import DONE
from game.ui import access, theme
from game.ui.canvas import Column, split
from game.ui.spots import Action
from game.ui.widgets import Button, Widgets
from scenes.table.prompts.prompt import Prompt, PromptContext


def in_pairs(buttons: list[Button]) -> list[list[Button]]:
    return [buttons[index : index + 2] for index in range(0, len(buttons), 2)]


class SeatedPrompt(Prompt[V]):
    """It names the seat that is asked, and shows how long the question will wait."""

    def __init__(
        self, context: PromptContext[V], key: str, parent: Prompt[V] | None = None, **values: object
    ) -> None:
        super().__init__(context, key, parent, who=context.who(context.seat), **values)

    def draw_controls(self, ui: Widgets, column: Column) -> None:
        hot_seat = self.context.hot_seat
        if hot_seat.clocks.patience and hot_seat.is_unwatched:
            ui.canvas.label(say("hotseat.waits"), theme.CAPTION, column.bottom(access.room(16), 3))
        elif patience := hot_seat.clocks.patience:
            label, meter = split(column.bottom(access.room(16), 3), 1, 1.2)
            ui.canvas.label(say("hotseat.goes_on"), theme.CAPTION, label)
            share = round(patience.left / patience.whole, 2)
            ui.meter(meter.inflate(0, 5 - meter.height), share, theme.GILT)


class PrivatePrompt(SeatedPrompt[V]):
    """Leads through the hand-over screen to `then`, or else to the real question."""

    def __init__(self, context: PromptContext[V], key: str, then: Action | None = None) -> None:
        super().__init__(context, key)
        hand_over = context.hand_over
        self._go_on = partial(hand_over.in_private, context.seat, then or hand_over.lay_on_table)

    def opened(self) -> None:
        if not self.context.stage.scene.overlay:
            self._go_on(asked_for=self.context.hot_seat.expects(self.context.seat))

    def buttons(self) -> Sequence[Sequence[Button]]:
        look = [self.main_button("look", self._go_on, "s", who=self.context.who(self.context.seat))]
        if self.context.decision.kind == "second_discard":
            return [[self.button("no_thanks", self.context.to_choose(DONE))], look]
        return [look]
