"""A prompt that knows who is at the table, and what a seat may do at any time."""

from collections.abc import Sequence
from functools import partial

from game.content.text import say
from game.rules.core.decisions import Choice, Reason
from game.ui.canvas import Column
from game.ui.spots import Action
from game.ui.widgets import Button, Widgets
from scenes.table.hotseat.panel import draw_patience, in_pairs
from scenes.table.inwo.prompts.base import CardChoicePrompt, Prompt, PromptContext, by_card
from scenes.table.inwo.rivals.host import Host

Rows = list[list[Button]]


class SeatedPrompt(Prompt):
    def __init__(
        self,
        host: Host,
        context: PromptContext,
        key: str,
        parent: Prompt | None = None,
        **values: object,
    ) -> None:
        super().__init__(context, key, parent, who=host.words.who(context.seat), **values)
        self.host, self._whole_patience = host, 0.0

    def wait_for(self, seconds: float) -> None:
        self.patience = self._whole_patience = seconds

    def draw_controls(self, ui: Widgets, column: Column) -> None:
        draw_patience(
            ui, column, self.patience, self._whole_patience, held=bool(self.host.company.room.away)
        )

    def _stop_and(self, action: partial[None]) -> None:
        self.patience = None
        action()

    def hand_row(self) -> Rows:
        """With others looking on, a hand lies face down until its player asks to see it."""
        host, seat = self.host, self.context.seat
        if not host.crowded:
            return []
        if host.shows_hand(seat):
            return [[self.button("hide_hand", host.give_screen_back, hotkey="s")]]
        show = partial(self._stop_and, partial(host.show_hand, seat))
        return [[self.button("show_hand", show, None, "s", who=host.words.who(seat))]]

    def buy_button(self) -> Button:
        refusal = None if self.context.decision.offers("buy") else Reason("cannot_buy")
        return self.button("buy", self._to_buy(self.context), refusal, "b")

    def others_buy_rows(self) -> Rows:
        """For each other person who could buy a Plot just now."""
        host = self.host
        desks = (host.context_of(seat) for seat in host.company.people if seat != self.context.seat)
        buttons = [
            self.button(
                "buy_for", self._to_buy(context), who=host.words.who(context.seat)
            )._replace(key=f"buy_for.{context.seat}")
            for context in desks
            if context.decision.offers("buy")
        ]
        return in_pairs(buttons)

    def _to_buy(self, context: PromptContext) -> Action:
        offers = by_card(context.decision.offers("buy"))
        root = context.player.illuminati

        def tag(card: str) -> str:
            return say(f"inwo.tag.{'buy_alone' if card == root else 'buy_pair'}")

        return context.to_show(CardChoicePrompt, context, "buy", offers, self, tag)

    def deal_button(self) -> Button:
        context, offers = self.context, self.context.decision.offers("deal")
        pick = context.to_show(RivalPrompt, self.host, context, offers, self)
        return self.button("deal", pick, None if offers else Reason("no_deal"))


class RivalPrompt(SeatedPrompt):
    def __init__(
        self,
        host: Host,
        context: PromptContext,
        offers: Sequence[Choice],
        parent: Prompt | None = None,
    ) -> None:
        key = "deal_with" if parent else "rival"
        super().__init__(host, context, key, parent, card=context.name(context.decision.card))
        self._offers, self.subject = offers, "" if parent else context.decision.card

    def _button(self, offer: Choice) -> Button:
        seat = int(offer.option)
        player, who = self.context.view.players[seat], self.host.words.who(seat)
        tip = say("inwo.holds", who=who, plots=len(player.plots), groups=len(player.waiting))
        return Button(f"rival.{seat}", who, self.context.to_choose(offer), tip)

    def buttons(self) -> Sequence[Sequence[Button]]:
        return [*in_pairs([self._button(offer) for offer in self._offers]), *super().buttons()]
