"""A prompt that knows who is at the table, and what a seat may do at any time."""

from collections.abc import Sequence
from functools import cached_property, partial

from game.content.text import say
from game.gate.dealing.second_try import reopening
from game.gate.dealing.terms import opening
from game.gate.views import InwoView
from game.rules.core.decisions import Choice, Reason
from game.ui.canvas import Column
from game.ui.spots import Action
from game.ui.widgets import Button, Widgets
from scenes.table.hotseat import prompts
from scenes.table.hotseat.badge import draw_badge
from scenes.table.hotseat.prompts import in_pairs
from scenes.table.inwo.prompts.base import CardChoicePrompt, Prompt, PromptContext, Rows, by_card

_RIVAL_HEIGHT, _GAP = 50, 4


class SeatedPrompt(prompts.SeatedPrompt[InwoView]):
    def make_rows(self) -> Rows:
        """The buttons, worked out once. An empty row is left out."""
        return [list(row) for row in super().buttons()]

    @cached_property
    def _rows(self) -> Rows:
        return [row for row in self.make_rows() if row]

    def buttons(self) -> Sequence[Sequence[Button]]:
        return self._rows

    def remake_rows(self) -> None:
        vars(self).pop("_rows", None)

    def hand_buttons(self) -> list[Button]:
        """With others looking on, a hand lies face down until its player asks to see it."""
        context, hand_over = self.context, self.context.hand_over
        if not context.hot_seat.crowded:
            return []
        if context.shows_hand:
            return [self.button("hide_hand", hand_over.put_away, hotkey="s")]
        show = partial(hand_over.in_private, context.seat, hand_over.lay_on_table)
        return [self.button("show_hand", show, None, "s", who=context.who(context.seat))]

    def buy_button(self) -> Button:
        refusal = None if self.context.decision.offers("buy") else Reason("cannot_buy")
        return self.button("buy", self._to_buy(self.context), refusal, "b")

    def others_buy_rows(self) -> Rows:
        """For each other person who could buy a Plot just now."""
        others = (seat for seat in self.context.hot_seat.people if seat != self.context.seat)
        buttons = [
            self.button("buy_for", self._to_buy(context), who=context.who(context.seat))._replace(
                key=f"buy_for.{context.seat}"
            )
            for context in map(self.context.of, others)
            if context.decision.offers("buy")
        ]
        return in_pairs(buttons)

    def _to_buy(self, context: PromptContext) -> Action:
        offers = by_card(context.decision.offers("buy"))
        root = context.player.illuminati
        if list(offers) == [root]:
            return context.to_choose(offers[root])

        def tag(card: str) -> str:
            return say(f"inwo.tag.{'buy_alone' if card == root else 'buy_pair'}")

        return context.to_show(CardChoicePrompt, context, "buy", offers, self, tag)

    def deal_button(self) -> Button:
        context, offers = self.context, self.context.decision.offers("deal")
        pick = context.to_show(RivalPrompt, context, offers, self)
        return self.button("deal", pick, None if offers else Reason("no_deal"))

    def amend_buttons(self) -> list[Button]:
        context, hot_seat = self.context, self.context.hot_seat
        refused = hot_seat.last_offers.refused(context.seat, hot_seat.ledger)
        if refused is None or not context.decision.allows(
            opening(context.view, refused.by, refused.to)
        ):
            return []
        reopen = context.to_choose_what_fits(*reopening(context.view, refused))
        return [self.button("amend", reopen, who=context.who(refused.to))]


class RivalPrompt(SeatedPrompt):
    def __init__(
        self,
        context: PromptContext,
        offers: Sequence[Choice],
        parent: Prompt | None = None,
    ) -> None:
        key = "deal_with" if parent else "rival"
        super().__init__(context, key, parent, card=context.name(context.decision.card))
        self._offers, self.subject = offers, "" if parent else context.decision.card

    def make_rows(self) -> Rows:
        is_a_deal = self._offers[0].verb == "deal"
        return [self.amend_buttons() if is_a_deal else [], *super().make_rows()]

    def _button(self, offer: Choice) -> Button:
        seat = int(offer.option)
        player, who = self.context.view.players[seat], self.context.who(seat)
        tip = say("inwo.holds", who=who, plots=len(player.plots), groups=len(player.waiting))
        return Button(f"rival.{seat}", who, self.context.to_choose(offer), tip)

    def draw_buttons(self, ui: Widgets, column: Column) -> None:
        """Each rival's portrait stands on its button."""
        super().draw_buttons(ui, column)
        height = min(column.free.height / len(self._offers) - _GAP, _RIVAL_HEIGHT)
        for offer in reversed(self._offers):
            place, occupants = column.bottom(height, _GAP), self.context.hot_seat.occupants
            ui.button(place, self._button(offer))
            draw_badge(ui.canvas, occupants[int(offer.option)], height - 6, place.inflate(-10, 0))
