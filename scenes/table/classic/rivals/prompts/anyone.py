"""A moment for Specials. It looks the same whatever the hands hold."""

from collections.abc import Sequence

from game.content.text import listing
from game.gate.views import Use
from game.rules.core import sums
from game.ui.widgets import Button
from scenes.table.classic.prompts.base import PromptContext
from scenes.table.classic.rivals.holdings import show_secrets
from scenes.table.classic.rivals.prompts.base import SeatedPrompt
from scenes.table.marks import Marks


def _manner_of(use: Use) -> str:
    return "aimed" if use.purpose == "text" and use.target else use.purpose


def _target_of(context: PromptContext) -> str:
    """What the latest Special is aimed at, or the target of the attack that it is discarded for."""
    view = context.view
    use = view.pending[-1]
    if use.purpose != "text" and view.attack:
        return context.name(view.attack.target)
    return context.name(use.target)


class AnyonePrompt(SeatedPrompt):
    for_the_room = True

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
        if kind == "answer":
            use = view.pending[-1]
            kind += f"_{_manner_of(use)}"
            values["player"] = context.who(use.seat)
            values["card"] = listing([context.name(card) for card in use.cards], "and")
            values["target"] = _target_of(context)
        super().__init__(context, f"anyone.{kind}", None, **values)
        if view.attack:
            self.marks = Marks.of_attack(view.attack.lead, view.attack.target)
        # The text of a Special that is only discarded has no bearing (C9.1, C9.4).
        if kind not in ("answer_privilege", "answer_abolish"):
            self.subject = context.decision.card

    def opened(self) -> None:
        if self.context.hot_seat.stepped_in == self.context.seat:
            self._show_specials()

    def _show_specials(self) -> None:
        show_secrets(self.context.hand_over, self.context.seat, self.context)

    def buttons(self) -> Sequence[Sequence[Button]]:
        return [[self.main_button("continue", self.context.pass_for_all)]]
