"""Choosing among the cards of a deck."""

from collections.abc import Sequence

from game.rules.core.decisions import Choice
from game.ui.widgets import Button
from scenes.table.inwo.prompts.base import CardChoicePrompt, PromptContext, by_card
from scenes.table.inwo.prompts.selection import mark_own_cards, shortcuts_for

_MOST_IN_ONE_COLUMN = 4


class DeckPrompt(CardChoicePrompt):
    """A question about the cards of a deck. Several that are seen are laid out; one is a button."""

    def __init__(self, context: PromptContext) -> None:
        decision = context.decision
        seen = by_card([offer for offer in decision.choices if offer.verb in ("take", "sell")])
        self._lone = seen.popitem()[1] if decision.kind == "turn_up" and len(seen) == 1 else None
        key: str = decision.kind
        if self._lone:
            key += "_top" if decision.offers("bottom") else "_bottom"
        elif key == "turn_up" and not seen:
            key += "_blind"
        shown = context.name(self._lone.card) if self._lone else ""
        super().__init__(context, key, seen, card=context.name(decision.card), shown=shown)
        self.subject = self._lone.card if self._lone else decision.card
        mark_own_cards(self, self)

    def buttons(self) -> Sequence[Sequence[Button]]:
        context, kind = self.context, self.context.decision.kind
        answers = [
            [
                self.button(
                    "take_seen" if offer.card else f"{kind}_{offer.verb}",
                    context.to_choose(offer),
                    card=context.name(offer.card),
                )
            ]
            for offer in context.decision.choices
            if offer == self._lone or not offer.card
        ]
        rows = [
            *shortcuts_for(self, context.decision.offers("play")),
            *answers[::-1],
            *super().buttons(),
        ]
        return [*rows[:-1], [rows[-1][0]._replace(primary=True)]]


class HoldingsPrompt(CardChoicePrompt):
    """A question about a hand, whose cards are picked, or decks or places, which are buttons."""

    def __init__(self, context: PromptContext) -> None:
        decision = context.decision
        offers, name = by_card(decision.choices), context.name(decision.card)
        super().__init__(context, decision.kind, offers, card=name)
        self.subject = decision.card

    def _button(self, offer: Choice) -> Button:
        context, name = self.context, self.context.name(self.subject)
        word, _, rival = (offer.option or f"{context.decision.kind}_done").partition(" ")
        if rival:
            root = context.view.players[int(rival)].illuminati
            word, name = f"their_{word}", context.animator.owner_of(root).text
        label = context.say(f"inwo_table.option.{word}", name=name)
        return Button(f"option.{offer.option or offer.verb}", label, context.to_choose(offer))

    def buttons(self) -> Sequence[Sequence[Button]]:
        buttons = [self._button(offer) for offer in self.context.decision.choices if not offer.card]
        width = 2 if len(buttons) > _MOST_IN_ONE_COLUMN else 1
        rows = [buttons[start : start + width] for start in range(0, len(buttons), width)]
        return [*rows, *super().buttons()]
