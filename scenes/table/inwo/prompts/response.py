"""One seat's chance to answer what has just happened, or a roll outside an attack."""

from game.gate.inwo.windows import subject
from game.rules.inwo.windows import FREE_MOMENTS
from scenes.table.inwo.prompts import situation
from scenes.table.inwo.prompts.base import PromptContext, Rows
from scenes.table.inwo.prompts.seated import SeatedPrompt
from scenes.table.inwo.prompts.selection import mark_own_cards, shortcuts_for


class ResponsePrompt(SeatedPrompt):
    def __init__(self, context: PromptContext) -> None:
        view, decision = context.view, context.decision
        offers, card = decision.offers("play"), subject(view, decision)
        if view.solo:
            roll = view.roll and view.roll.total
            super().__init__(
                context, f"response.{decision.moment}", card=context.name(card), roll=roll
            )
            self.subject = card or offers[0].card
        else:
            key = "answer" if offers else "no_answer"
            super().__init__(context, key, news=situation.news(context))
            self.subject, self.looks_at = card, situation.scene_of(view)
        mark_own_cards(self, self)

    def make_rows(self) -> Rows:
        decision = self.context.decision
        rows = shortcuts_for(self, decision.offers("play"))
        if decision.moment in FREE_MOMENTS and not self.context.view.solo:
            rows += [self.amend_buttons(), [self.buy_button(), self.deal_button()]]
        elif decision.offers("buy"):
            rows.append([self.buy_button()])
        return [*rows, [self.done_button()]]
