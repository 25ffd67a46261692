"""Putting a Group on an arrow: a new one, one that moves, or a whole rearrangement."""

from collections.abc import Callable, Sequence

from game.gate.views import V
from game.rules.core import branches
from game.rules.core.decisions import DONE, Choice, Reason
from game.ui import theme
from game.ui.widgets import Button
from scenes.table.marks import Mark, Slot
from scenes.table.prompts.prompt import Prompt, PromptContext


def free_slots(prompt: Prompt[V], card: str) -> list[Slot]:
    context, move = prompt.context, Choice("move", card)
    arrows = (
        branches.destinations(context.player.structure, card)
        if context.decision.allows(move)
        else []
    )
    return context.slots(
        card, arrows, lambda arrow: context.to_choose(move, branches.placement(card, arrow))
    )


def _best_space_button(prompt: Prompt[V]) -> list[Button]:
    action = prompt.marks.slots[0].action if prompt.marks.slots else None
    return [prompt.main_button("best_space", action)] if action else []


class PlacePrompt(Prompt[V]):
    """The rules ask where a Group goes."""

    def __init__(self, context: PromptContext[V]) -> None:
        card = context.decision.card
        super().__init__(context, context.decision.kind, card=context.name(card))
        self.subject = card
        self.marks.cards[card] = Mark(halo=theme.GOLD, on_grab=lambda: None)
        self.marks.frame_slots = True
        offers = {branches.arrow_of(offer): offer for offer in context.decision.offers("place")}
        self.marks.slots = context.slots(
            card, list(offers), lambda arrow: context.to_choose(offers[arrow])
        )

    def buttons(self) -> Sequence[Sequence[Button]]:
        return [*super().buttons(), _best_space_button(self)]


class MovePrompt(Prompt[V]):
    selection = True

    def __init__(
        self,
        parent: Prompt[V],
        card: str,
        slots: Callable[[Prompt[V], str], list[Slot]] = free_slots,
    ) -> None:
        context = parent.context
        super().__init__(context, "move", parent, card=context.name(card))
        self.subject = card
        for member in context.player.structure.branch(card):
            self.marks.cards[member] = Mark(self.back, theme.GOLD)
        self.marks.slots, self.marks.frame_slots = slots(self, card), True

    def buttons(self) -> Sequence[Sequence[Button]]:
        lift = Choice("lift", self.subject)
        row = [self.back_button()]
        if self.context.decision.allows(lift):
            row.append(self.button("lift", self.context.to_choose(lift), hotkey="a"))
        return [row, best] if (best := _best_space_button(self)) else [row]


class RearrangePrompt(Prompt[V]):
    def __init__(
        self, context: PromptContext[V], slots: Callable[[Prompt[V], str], list[Slot]] = free_slots
    ) -> None:
        player = context.player
        super().__init__(context, "rearrange_aside" if player.aside else "rearrange")
        for card in (*player.structure.groups, *player.aside):
            select = context.to_show(MovePrompt, self, card, slots)
            self.marks.cards[card] = Mark(
                select, theme.GREEN if card in player.aside else "", on_grab=select
            )

    def buttons(self) -> Sequence[Sequence[Button]]:
        context, allows = self.context, self.context.decision.allows
        unchanged = None if allows(branches.RESTORE) else Reason("nothing_moved")
        done = self.button(
            "done", context.to_choose(DONE), None if allows(DONE) else Reason("still_aside")
        )
        return [
            [
                self.button("restore", context.to_choose(branches.RESTORE), unchanged, "r"),
                done._replace(primary=True),
            ]
        ]
