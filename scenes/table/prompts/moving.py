"""Putting a Group on an arrow: a new one, one that moves, or a whole rearrangement."""

from collections.abc import Sequence

from game.content.text import listing, say
from game.rules.classic import placing
from game.rules.core.decisions import DONE, Choice, Reason
from game.rules.core.structure import Arrow
from game.ui import theme
from game.ui.canvas import Column
from game.ui.widgets import Button, Widgets
from scenes.table.marks import Mark, Slot, barred
from scenes.table.prompts.paying import CostPicker
from scenes.table.prompts.prompt import Desk, Prompt


def _move_choices(card: str, arrow: Arrow, using: str) -> list[Choice]:
    return [Choice("move", card, using=using), placing.placement(card, arrow)]


def move_slots(prompt: Prompt, card: str, using: str = "") -> list[Slot]:
    """A move that costs something is confirmed first."""
    desk = prompt.desk
    offers = [offer for offer in desk.decision.offers("move") if offer.card == card]
    return [
        desk.slot(
            arrow,
            desk.to_show(_ConfirmMovePrompt, prompt, card, arrow, using)
            if offers[0].using
            else desk.to_choose(*_move_choices(card, arrow, "")),
        )
        for arrow in (placing.destinations(desk.view, card) if offers else ())
    ]


class PlacePrompt(Prompt):
    """The rules ask where a Group goes."""

    def __init__(self, desk: Desk) -> None:
        card = desk.decision.card
        super().__init__(desk, desk.decision.kind, card=desk.name(card))
        self.subject = card
        self.marks.cards[card] = Mark(halo=theme.GOLD, on_grab=lambda: None)
        self.marks.frame_slots = True
        self.marks.slots = [
            desk.slot(placing.arrow_of(offer), desk.to_choose(offer), default=not index)
            for index, offer in enumerate(desk.decision.offers("place"))
        ]


class PickMoverPrompt(Prompt):
    def __init__(self, parent: Prompt, using: str) -> None:
        desk = parent.desk
        super().__init__(desk, "pick_mover", parent)
        for card in desk.view.active.structure.nodes:
            select = desk.to_show(MovePrompt, self, card, using)
            why = desk.why(placing.move_refusal(desk.view, card))
            self.marks.cards[card] = (
                barred(why) if why else Mark(select, theme.GREEN, on_grab=select)
            )
        self.marks.focus_first([card for card, mark in self.marks.cards.items() if mark.action])


class MovePrompt(Prompt):
    selection = True

    def __init__(self, parent: Prompt, card: str, using: str = "") -> None:
        desk = parent.desk
        super().__init__(desk, "move", parent, card=desk.name(card))
        self.subject = card
        for member in desk.view.active.structure.branch(card):
            self.marks.cards[member] = Mark(self.back, theme.GOLD)
        self.marks.slots, self.marks.frame_slots = move_slots(self, card, using), True
        self.marks.slots[:1] = [slot._replace(default=True) for slot in self.marks.slots[:1]]

    def buttons(self) -> Sequence[Sequence[Button]]:
        lift = Choice("lift", self.subject)
        if self.desk.decision.allows(lift):
            return [
                [self.back_button(), self.button("lift", self.desk.to_choose(lift), hotkey="a")]
            ]
        return super().buttons()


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
        if displaced := placing.displaced(desk.view, card, arrow):
            self.note = say(
                "prompts.displaced", cards=listing([desk.name(c) for c in displaced], "and")
            )
            self.marks.cards |= {each: Mark(halo=theme.RED) for each in displaced}

    def _move(self) -> None:
        self.desk.choose(*_move_choices(self.subject, self._arrow, self._cost.using))

    def draw_controls(self, ui: Widgets, column: Column) -> None:
        self._cost.draw(ui, column)

    def buttons(self) -> Sequence[Sequence[Button]]:
        return [[self.back_button(), self.main_button("move_here", self._move)]]


class RearrangePrompt(Prompt):
    def __init__(self, desk: Desk) -> None:
        player = desk.view.active
        super().__init__(desk, "rearrange_aside" if player.aside else "rearrange")
        for card in (*player.structure.groups, *player.aside):
            select = desk.to_show(MovePrompt, self, card)
            self.marks.cards[card] = Mark(
                select, theme.GREEN if card in player.aside else "", on_grab=select
            )

    def buttons(self) -> Sequence[Sequence[Button]]:
        desk, allows = self.desk, self.desk.decision.allows
        unchanged = None if allows(placing.RESTORE) else Reason("nothing_moved")
        done = self.button(
            "done", desk.to_choose(DONE), None if allows(DONE) else Reason("still_aside")
        )
        return [
            [
                self.button("restore", desk.to_choose(placing.RESTORE), unchanged, "r"),
                done._replace(primary=True),
            ]
        ]
