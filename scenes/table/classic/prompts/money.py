"""Sending money: from which card, to which, and how much."""

from collections.abc import Sequence

from game.content.text import say
from game.gate.classic.gathering import ends_the_turn, is_harmless
from game.rules.classic import costs
from game.rules.core.decisions import DONE, Choice
from game.ui import theme
from game.ui.canvas import Column, split
from game.ui.widgets import Button, Widgets
from scenes.table.classic.prompts.base import Prompt, PromptContext
from scenes.table.classic.prompts.paying import CostPicker
from scenes.table.marks import Mark, barred, lit


def receivers(context: PromptContext, source: str) -> list[str]:
    offers = context.decision.offers("transfer")
    return list(dict.fromkeys(offer.target for offer in offers if offer.card == source))


def send_from(parent: Prompt, source: str, using: str = "") -> Prompt:
    """Asks for the receiver only if there is a choice."""
    only, *others = receivers(parent.context, source)
    if others:
        return PickReceiverPrompt(parent, source, using)
    return AmountPrompt(parent.context, source, only, parent, using)


def as_payee(parent: Prompt, source: str, target: str) -> Mark:
    """Money that is dragged inwards goes at once, if that is free.

    A transfer that ends the turn cannot be undone: the card says so, and a risky one is asked for.
    """
    context, structure = parent.context, parent.context.player.structure
    if target in (structure.root, structure.nodes[source].master):
        for offer in context.decision.offers("transfer"):
            if (offer.card, offer.target, offer.using) != (source, target, costs.FREE):
                continue
            if not ends_the_turn(context.view, offer):
                return Mark(on_drop=context.to_choose(offer))
            if is_harmless(context.view, offer):
                tip = say("prompts.last_drag", card=context.name(target), amount=offer.amount)
                tag, send = say("table.tag.ends_turn"), context.to_choose(offer)
                return Mark(halo=theme.GREEN, tag=tag, tip=tip, on_drop=send)
    return Mark(on_drop=context.to_show(AmountPrompt, context, source, target, parent))


def _mark_sources(prompt: Prompt, using: str) -> list[str]:
    context = prompt.context
    for card in context.player.structure.nodes:
        select = context.to_show(send_from, prompt, card, using)
        grab = context.to_show(PickReceiverPrompt, prompt, card, using)
        empty = barred(say("rules.why.no_money", card=context.name(card)))
        prompt.marks.cards[card] = (
            Mark(select, theme.GREEN, on_grab=grab) if receivers(context, card) else empty
        )
    return [card for card, mark in prompt.marks.cards.items() if mark.action]


class PickSourcePrompt(Prompt):
    def __init__(self, parent: Prompt, using: str) -> None:
        super().__init__(parent.context, "pick_source", parent)
        self.marks.focus_first(_mark_sources(self, using))


class SharePrompt(Prompt):
    def __init__(self, context: PromptContext) -> None:
        super().__init__(context, "share")
        _mark_sources(self, "")

    def buttons(self) -> Sequence[Sequence[Button]]:
        context = self.context
        offers = context.decision.offers("transfer")
        inwards = [offer for offer in offers if offer.target == context.player.illuminati]
        rows = [[self.button("gather", context.to_choose(*inwards), hotkey="g")]] if inwards else []
        if inwards and context.view.solo:
            rows.append([self.button("gather_and_go_on", context.to_choose(*inwards, DONE))])
        return [*rows, [self.done_button("done")]]


class PickReceiverPrompt(Prompt):
    selection = True

    def __init__(self, parent: Prompt, source: str, using: str = "") -> None:
        context = parent.context
        super().__init__(context, "pick_receiver", parent, card=context.name(source))
        self.subject = source
        allowed = receivers(context, source)
        for card in context.player.structure.nodes:
            action = context.to_show(AmountPrompt, context, source, card, self, using)
            too_far = barred(say("rules.why.not_adjacent"))
            self.marks.cards[card] = lit(action, theme.GREEN) if card in allowed else too_far
        self.marks.cards[source] = Mark(self.back, theme.GOLD, say("table.tag.from"))
        self.marks.focus_first(allowed)


class AmountPrompt(Prompt):
    def __init__(
        self,
        context: PromptContext,
        source: str,
        target: str,
        parent: Prompt | None = None,
        using: str = "",
        key: str = "amount",
    ) -> None:
        super().__init__(
            context, key, parent, source=context.name(source), target=context.name(target)
        )
        offers = [
            o for o in context.decision.offers("transfer") if (o.card, o.target) == (source, target)
        ]
        self._offer = offers[0]
        structure = context.player.structure
        inwards = target in (structure.root, structure.nodes[source].master)
        self._amount = self._offer.amount if inwards else (self._offer.amount + 1) // 2
        self._cost = CostPicker(context, [offer.using for offer in offers], using)
        self.subject = target
        self.marks.cards[source] = Mark(halo=theme.GOLD, tag=say("table.tag.from"))
        self.marks.cards[target] = Mark(halo=theme.GREEN, tag=say("table.tag.to"))

    def _set(self, amount: int) -> None:
        self._amount = amount

    @property
    def transfer(self) -> Choice:
        return self._offer._replace(using=self._cost.using, amount=self._amount)

    def draw_controls(self, ui: Widgets, column: Column) -> None:
        self._cost.draw(ui, column)
        most = self._offer.amount
        stepper, half, everything = split(column.bottom(32, 10), 2.2, 1, 1)
        limits = (
            say("prompts.limit.nothing"),
            say("prompts.limit.all", card=self.context.name(self._offer.card)),
        )
        ui.stepper(stepper, "amount", self._amount, most, self._set, limits, hotkeys=True)
        ui.button(half, Button("half", say("prompts.half"), lambda: self._set((most + 1) // 2)))
        ui.button(everything, Button("all", say("prompts.all"), lambda: self._set(most)))

    def buttons(self) -> Sequence[Sequence[Button]]:
        last = self._amount and ends_the_turn(self.context.view, self.transfer)
        choose = self.context.to_choose(self.transfer)
        send = self.main_button("send_and_end" if last else "send", choose, amount=self._amount)
        send = send._replace(key="send")
        if not self._amount:
            send = send._replace(action=None, tip=say("prompts.limit.nothing"))
        return [[self.back_button()], [send]] if last else [[self.back_button(), send]]


class FundPrompt(AmountPrompt):
    """The lead may hand money to the Group that it has just captured."""

    def __init__(self, context: PromptContext) -> None:
        offer = context.decision.offers("transfer")[0]
        super().__init__(context, offer.card, offer.target, key="fund")
        self._amount = 0

    def buttons(self) -> Sequence[Sequence[Button]]:
        if not self._amount:
            return [[self.done_button("keep_money")]]
        return [
            [self.main_button("send", self.context.to_choose(self.transfer), amount=self._amount)]
        ]
