"""Two small questions: who pays an upkeep, and which goal to take."""

from collections.abc import Sequence

from game.content.classic.card_text import goal_text
from game.content.text import say
from game.rules.core.decisions import Choice
from game.ui import theme
from game.ui.widgets import Button
from scenes.table.classic.prompts.base import Desk, Prompt
from scenes.table.marks import lit


class UpkeepPrompt(Prompt):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "upkeep", card=desk.name(desk.decision.card))
        self.subject = desk.decision.card
        for offer in desk.decision.offers("charge"):
            self.marks.cards[offer.card] = lit(
                desk.to_choose(offer), theme.GREEN, say("table.tag.pay")
            )
        self.marks.focus_first(list(self.marks.cards))


class GoalPrompt(Prompt):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "goal")

    def _caption(self, card: str) -> str:
        goal = self.desk.view.card(card).goal
        text = goal_text(goal) if goal else ""
        return text[:1].upper() + text[1:]

    def show_goals(self) -> None:
        desk = self.desk
        models = [offer.card for offer in desk.decision.choices]
        desk.browse(
            (self.title, self.note),
            models,
            lambda card: desk.choose(Choice("goal", card)),
            self._caption,
        )

    def buttons(self) -> Sequence[Sequence[Button]]:
        return [[self.main_button("see_goals", self.show_goals)]]
