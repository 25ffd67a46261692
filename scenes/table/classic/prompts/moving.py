"""Moving a Group for an action, or for a Special handed in."""

from collections.abc import Sequence
from functools import partial

from game.content.text import listing, say
from game.rules.classic import placing
from game.rules.core.branches import destinations, placement
from game.rules.core.decisions import Choice
from game.rules.core.structure import Arrow
from game.ui import theme
from game.ui.canvas import Column
from game.ui.widgets import Button, Widgets
from scenes.table.classic.prompts.base import Prompt
from scenes.table.classic.prompts.paying import CostPicker
from scenes.table.marks import Mark, Slot, barred
from scenes.table.prompts.placing import MovePrompt


def move_slots(prompt: Prompt, card: str, using: str = "") -> list[Slot]:
    """A move that costs something is confirmed first."""
    desk = prompt.desk
    movable = any(offer.card == card for offer in desk.decision.offers("move"))
    return [
        desk.slot(arrow, desk.to_show(_ConfirmMovePrompt, prompt, card, arrow, using))
        for arrow in (destinations(desk.view.active.structure, card) if movable else ())
    ]


class PickMoverPrompt(Prompt):
    def __init__(self, parent: Prompt, using: str) -> None:
        desk = parent.desk
        super().__init__(desk, "pick_mover", parent)
        for card in desk.view.active.structure.nodes:
            select = desk.to_show(MovePrompt, self, card, partial(move_slots, using=using))
            why = desk.why(placing.move_refusal(desk.view, card))
            self.marks.cards[card] = (
                barred(why) if why else Mark(select, theme.GREEN, on_grab=select)
            )
        self.marks.focus_first([card for card, mark in self.marks.cards.items() if mark.action])


class _ConfirmMovePrompt(Prompt):
    def __init__(self, parent: Prompt, card: str, arrow: Arrow, using: str) -> None:
        desk = parent.desk
        super().__init__(
            desk, "confirm_move", parent, card=desk.name(card), master=desk.name(arrow.master)
        )
        self.subject, self._arrow = card, arrow
        offers = desk.decision.offers("move")
        self._cost = CostPicker(
            desk, [offer.using for offer in offers if offer.card == card], using
        )
        self.marks.cards[card] = Mark(halo=theme.GOLD)
        self.marks.slots = [desk.slot(arrow, self._move)]
        if displaced := placing.MOVER.displaced(desk.view, card, arrow):
            self.note = say(
                "prompts.displaced", cards=listing([desk.name(c) for c in displaced], "and")
            )
            self.marks.cards |= {each: Mark(halo=theme.RED) for each in displaced}

    def _move(self) -> None:
        move = Choice("move", self.subject, using=self._cost.using)
        self.desk.choose(move, placement(self.subject, self._arrow))

    def draw_controls(self, ui: Widgets, column: Column) -> None:
        self._cost.draw(ui, column)

    def buttons(self) -> Sequence[Sequence[Button]]:
        return [[self.back_button(), self.main_button("move_here", self._move)]]
