"""The questions that a few buttons answer."""

from collections.abc import Sequence

from game.content.classic.card_text import goal_text
from game.content.text import say
from game.rules.classic.servants import drawing
from game.rules.core.decisions import DONE, Choice
from game.ui import theme
from game.ui.widgets import Button
from scenes.table.marks import lit
from scenes.table.servants.prompts.base import Desk, Prompt
from scenes.table.servants.prompts.specials import play_buttons


class WindowPrompt(Prompt):
    """A chance to play a Special before the game goes on."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, desk.decision.kind)

    def buttons(self) -> Sequence[Sequence[Button]]:
        return [
            *play_buttons(self, self.desk.decision.offers("play")),
            [self.main_button("continue", self.desk.to_choose(DONE))],
        ]


class ExtraDrawPrompt(Prompt):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "extra_draw")

    def buttons(self) -> Sequence[Sequence[Button]]:
        choose = self.desk.to_choose
        return [
            [
                self.button("no_thanks", choose(DONE), hotkey="n"),
                self.main_button("draw", choose(Choice("draw"))),
            ]
        ]


class BuyPrompt(Prompt):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "buy", money=desk.view.treasury(desk.view.active.illuminati))

    def buttons(self) -> Sequence[Sequence[Button]]:
        desk = self.desk
        offers = [
            self.button(
                "buy",
                desk.to_choose(Choice("buy", amount=count)),
                drawing.buy_refusal(desk.view, count),
                str(count),
                count=say("prompts.cards", amount=count),
                price=price,
            )._replace(key=f"buy.{count}")
            for count, price in drawing.PRICES.items()
        ]
        return [offers[:2], offers[2:], [self.main_button("buy_none", desk.to_choose(DONE))]]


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

    def _open(self) -> None:
        desk = self.desk
        models = [offer.card for offer in desk.decision.choices]
        desk.browse(
            (self.title, self.note),
            models,
            lambda card: desk.choose(Choice("goal", card)),
            self._caption,
        )

    def buttons(self) -> Sequence[Sequence[Button]]:
        return [[self.main_button("see_goals", self._open)]]
