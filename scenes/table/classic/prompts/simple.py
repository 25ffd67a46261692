"""Two small questions: who pays an upkeep, and which goal to take."""

from collections.abc import Sequence

from game.content.classic.card_text import goal_text
from game.content.text import say
from game.rules.core.decisions import Choice
from game.ui.widgets import Button
from scenes.table.classic.prompts.base import Prompt, PromptContext


class UpkeepPrompt(Prompt):
    def __init__(self, context: PromptContext) -> None:
        super().__init__(context, "upkeep", card=context.name(context.decision.card))
        self.subject = context.decision.card
        payers = {
            offer.card: context.to_choose(offer) for offer in context.decision.offers("charge")
        }
        self.marks.light(payers, lambda _: say("table.tag.pay"))


class GoalPrompt(Prompt):
    def __init__(self, context: PromptContext) -> None:
        super().__init__(context, "goal")

    def _caption(self, card: str) -> str:
        goal = self.context.view.card(card).goal
        text = goal_text(goal) if goal else ""
        return text[:1].upper() + text[1:]

    def show_goals(self) -> None:
        context = self.context
        models = [offer.card for offer in context.decision.choices]
        context.browse(
            (self.title, self.note),
            models,
            lambda card: context.choose(Choice("goal", card)),
            self._caption,
        )

    def buttons(self) -> Sequence[Sequence[Button]]:
        return [[self.main_button("see_goals", self.show_goals)]]
