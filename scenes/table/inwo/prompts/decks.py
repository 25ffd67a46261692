"""Choosing among the cards of a deck."""

from collections.abc import Sequence

from game.ui.widgets import Button
from scenes.table.inwo.prompts.base import CardChoicePrompt, PromptContext, by_card
from scenes.table.inwo.prompts.selection import mark_own_cards, shortcuts_for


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
