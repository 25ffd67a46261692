"""A moment for Specials. It looks the same whatever the hands hold."""

from collections.abc import Sequence
from functools import partial

from game.content.text import say
from game.rules.core import sums
from game.session.passing import joint_passes
from game.ui.canvas import Column
from game.ui.widgets import Button, Widgets
from scenes.table.classic.prompts.base import PromptContext
from scenes.table.classic.rivals.host import Host
from scenes.table.classic.rivals.prompts.base import SeatedPrompt
from scenes.table.hotseat.panel import draw_patience, in_pairs
from scenes.table.marks import Marks

_PATIENCE = 6.0


class AnyonePrompt(SeatedPrompt):
    def __init__(self, host: Host, context: PromptContext) -> None:
        view, kind = context.view, context.decision.kind
        values = {
            "card": context.name(context.decision.card),
            "active": host.words.who(view.turn.seat),
            "roll": "",
        }
        if kind == "rolled" and (attack := view.attack):
            kind += "_success" if sums.succeeds(attack.roll, attack.needed) else "_failure"
            values["roll"] = str(attack.roll)
        super().__init__(host, context, f"anyone.{kind}", **values)
        if view.attack:
            self.marks = Marks.of_attack(view.attack.lead, view.attack.target)
        self.subject = context.decision.card
        assert host.context is not None
        self._passes = joint_passes(host.context.decision, ())
        # A lone person is asked only when there is something to play.
        self.patience = _PATIENCE if len(host.company.people) > 1 else None

    def lapse(self) -> None:
        self.context.choose(*self._passes)

    def _step_in(self, seat: int) -> None:
        self.patience = None
        self.host.show_secrets(seat)

    def draw_controls(self, ui: Widgets, column: Column) -> None:
        draw_patience(ui, column, self.patience, _PATIENCE, held=bool(self.host.company.room.away))

    def buttons(self) -> Sequence[Sequence[Button]]:
        who = self.host.words.who
        seats = [
            Button(
                f"step_in.{seat}",
                say("hotseat.button.step_in", who=who(seat)),
                partial(self._step_in, seat),
            )
            for seat in self.context.decision.seats
        ]
        return [*in_pairs(seats), [self.main_button("continue", self.lapse)]]
