"""Sending money: from which card, to which, and how much."""

from collections.abc import Sequence

from game.content.text import say
from game.rules.core.decisions import DONE, Choice
from game.ui import theme
from game.ui.canvas import Column, split
from game.ui.widgets import Button, Widgets
from scenes.table.classic.prompts.base import Desk, Prompt
from scenes.table.classic.prompts.paying import CostPicker
from scenes.table.marks import Mark, barred, lit


def receivers(desk: Desk, source: str) -> list[str]:
    offers = desk.decision.offers("transfer")
    return list(dict.fromkeys(offer.target for offer in offers if offer.card == source))


def send_from(parent: Prompt, source: str, using: str = "") -> Prompt:
    """Asks for the receiver only if there is a choice."""
    only, *others = receivers(parent.desk, source)
    if others:
        return PickReceiverPrompt(parent, source, using)
    return AmountPrompt(parent.desk, source, only, parent, using)


def _mark_sources(prompt: Prompt, using: str) -> list[str]:
    desk = prompt.desk
    for card in desk.player.structure.nodes:
        select = desk.to_show(send_from, prompt, card, using)
        grab = desk.to_show(PickReceiverPrompt, prompt, card, using)
        empty = barred(say("rules.why.no_money", card=desk.name(card)))
        prompt.marks.cards[card] = (
            Mark(select, theme.GREEN, on_grab=grab) if receivers(desk, card) else empty
        )
    return [card for card, mark in prompt.marks.cards.items() if mark.action]


class PickSourcePrompt(Prompt):
    def __init__(self, parent: Prompt, using: str) -> None:
        super().__init__(parent.desk, "pick_source", parent)
        self.marks.focus_first(_mark_sources(self, using))


class SharePrompt(Prompt):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "share")
        _mark_sources(self, "")

    def buttons(self) -> Sequence[Sequence[Button]]:
        desk = self.desk
        root = desk.player.illuminati
        inwards = [offer for offer in desk.decision.offers("transfer") if offer.target == root]
        gather = [[self.button("gather", desk.to_choose(*inwards), hotkey="g")]] if inwards else []
        return [*gather, [self.main_button("done", desk.to_choose(DONE))]]


class PickReceiverPrompt(Prompt):
    selection = True

    def __init__(self, parent: Prompt, source: str, using: str = "") -> None:
        desk = parent.desk
        super().__init__(desk, "pick_receiver", parent, card=desk.name(source))
        self.subject = source
        allowed = receivers(desk, source)
        for card in desk.player.structure.nodes:
            action = desk.to_show(AmountPrompt, desk, source, card, self, using)
            too_far = barred(say("rules.why.not_adjacent"))
            self.marks.cards[card] = lit(action, theme.GREEN) if card in allowed else too_far
        self.marks.cards[source] = Mark(self.back, theme.GOLD, say("table.tag.from"))
        self.marks.focus_first(allowed)


class AmountPrompt(Prompt):
    def __init__(
        self,
        desk: Desk,
        source: str,
        target: str,
        parent: Prompt | None = None,
        using: str = "",
        key: str = "amount",
    ) -> None:
        super().__init__(desk, key, parent, source=desk.name(source), target=desk.name(target))
        offers = [
            o for o in desk.decision.offers("transfer") if (o.card, o.target) == (source, target)
        ]
        self._offer = offers[0]
        inwards = target == desk.player.illuminati
        self._amount = self._offer.amount if inwards else (self._offer.amount + 1) // 2
        self._cost = CostPicker(desk, [offer.using for offer in offers], using)
        self.subject = target
        self.marks.cards[source] = Mark(halo=theme.GOLD, tag=say("table.tag.from"))
        self.marks.cards[target] = Mark(halo=theme.GREEN, tag=say("table.tag.to"))

    def _set(self, amount: int) -> None:
        self._amount = amount

    def _choice(self) -> Choice:
        return self._offer._replace(using=self._cost.using, amount=self._amount)

    def draw_controls(self, ui: Widgets, column: Column) -> None:
        self._cost.draw(ui, column)
        most = self._offer.amount
        stepper, half, everything = split(column.bottom(32, 10), 2.2, 1, 1)
        limits = (
            say("prompts.limit.nothing"),
            say("prompts.limit.all", card=self.desk.name(self._offer.card)),
        )
        ui.stepper(stepper, "amount", self._amount, most, self._set, limits, hotkeys=True)
        ui.button(half, Button("half", say("prompts.half"), lambda: self._set((most + 1) // 2)))
        ui.button(everything, Button("all", say("prompts.all"), lambda: self._set(most)))

    def buttons(self) -> Sequence[Sequence[Button]]:
        send = self.main_button("send", self.desk.to_choose(self._choice()), amount=self._amount)
        if not self._amount:
            send = send._replace(action=None, tip=say("prompts.limit.nothing"))
        return [[self.back_button(), send]]


class FundPrompt(AmountPrompt):
    """The lead may hand money to the Group that it has just captured."""

    def __init__(self, desk: Desk) -> None:
        offer = desk.decision.offers("transfer")[0]
        super().__init__(desk, offer.card, offer.target, key="fund")
        self._amount = 0

    def buttons(self) -> Sequence[Sequence[Button]]:
        if not self._amount:
            return [[self.main_button("keep_money", self.desk.to_choose(DONE))]]
        return [
            [self.main_button("send", self.desk.to_choose(self._choice()), amount=self._amount)]
        ]
