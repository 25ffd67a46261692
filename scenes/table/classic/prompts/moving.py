"""Moving a Group for an action, or for a Special handed in."""

from collections.abc import Sequence
from functools import partial

from game.content.text import listing, say
from game.rules.classic import costs, placing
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
    context = prompt.context
    movable = any(offer.card == card for offer in context.decision.offers("move"))
    arrows = destinations(context.view.active.structure, card) if movable else []
    return context.slots(card, arrows, lambda arrow: partial(_move_to, prompt, card, arrow, using))


def _move_to(prompt: Prompt, card: str, arrow: Arrow, using: str) -> None:
    """It asks first only if a puppet could be lost, or a Special that was not picked for it."""
    context, move = prompt.context, Choice("move", card, using=using or costs.ACTION)
    if context.decision.allows(move) and not placing.MOVER.displaced(context.view, card, arrow):
        context.choose(move, placement(card, arrow))
    else:
        context.show(_ConfirmMovePrompt(prompt, card, arrow, using))


class PickMoverPrompt(Prompt):
    def __init__(self, parent: Prompt, using: str) -> None:
        context = parent.context
        super().__init__(context, "pick_mover", parent)
        for card in context.view.active.structure.nodes:
            select = context.to_show(MovePrompt, self, card, partial(move_slots, using=using))
            why = context.why(placing.move_refusal(context.view, card))
            self.marks.cards[card] = (
                barred(why) if why else Mark(select, theme.GREEN, on_grab=select)
            )
        self.marks.focus_first([card for card, mark in self.marks.cards.items() if mark.action])


class _ConfirmMovePrompt(Prompt):
    def __init__(self, parent: Prompt, card: str, arrow: Arrow, using: str) -> None:
        context = parent.context
        super().__init__(
            context,
            "confirm_move",
            parent,
            card=context.name(card),
            master=context.name(arrow.master),
        )
        self.subject, self._arrow = card, arrow
        offers = context.decision.offers("move")
        self._cost = CostPicker(
            context, [offer.using for offer in offers if offer.card == card], using
        )
        self.marks.cards[card] = Mark(halo=theme.GOLD)
        self.marks.slots = context.slots(card, [arrow], lambda _: self._move)
        self.marks.frame_slots = True
        if displaced := placing.MOVER.displaced(context.view, card, arrow):
            self.note = say(
                "prompts.displaced", cards=listing([context.name(c) for c in displaced], "and")
            )
            self.marks.cards |= {each: Mark(halo=theme.RED) for each in displaced}

    def _move(self) -> None:
        move = Choice("move", self.subject, using=self._cost.using)
        self.context.choose(move, placement(self.subject, self._arrow))

    def draw_controls(self, ui: Widgets, column: Column) -> None:
        self._cost.draw(ui, column)

    def buttons(self) -> Sequence[Sequence[Button]]:
        return [[self.back_button(), self.main_button("move_here", self._move)]]
