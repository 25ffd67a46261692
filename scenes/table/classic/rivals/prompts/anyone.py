"""A moment for Specials. It looks the same whatever the hands hold."""

from collections.abc import Sequence

from game.rules.core import sums
from game.ui.widgets import Button
from scenes.table.classic.prompts.base import PromptContext
from scenes.table.classic.rivals.holdings import show_secrets
from scenes.table.classic.rivals.prompts.base import SeatedPrompt
from scenes.table.marks import Marks


class AnyonePrompt(SeatedPrompt):
    def __init__(self, context: PromptContext) -> None:
        view = context.view
        kind: str = context.decision.kind
        values = {
            "card": context.name(context.decision.card),
            "active": context.who(view.turn.seat),
            "roll": "",
        }
        if kind == "rolled" and (attack := view.attack):
            kind += "_success" if sums.succeeds(attack.roll, attack.needed) else "_failure"
            values["roll"] = str(attack.roll)
        super().__init__(context, f"anyone.{kind}", None, **values)
        if view.attack:
            self.marks = Marks.of_attack(view.attack.lead, view.attack.target)
        self.subject = context.decision.card

    def opened(self) -> None:
        if self.context.hot_seat.stepped_in == self.context.seat:
            self._show_specials()

    def _show_specials(self) -> None:
        show_secrets(self.context.hand_over, self.context.seat, self.context)

    def buttons(self) -> Sequence[Sequence[Button]]:
        return [[self.main_button("continue", self.context.pass_for_all)]]
