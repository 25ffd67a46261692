"""The prompts that only the Servants challenge has, and the one that each decision opens with."""

from collections.abc import Callable, Sequence

from game.content.text import say
from game.rules.classic import rolling
from game.rules.classic.servants import drawing, ending
from game.rules.core import sums
from game.rules.core.decisions import DONE, Choice
from game.ui.widgets import Button
from scenes.table.classic.prompts.attack import AttackPrompt, SheetPrompt
from scenes.table.classic.prompts.base import Desk, Prompt
from scenes.table.classic.prompts.by_decision import SHARED_PROMPTS
from scenes.table.classic.prompts.specials import mark_hand, play_buttons
from scenes.table.classic.prompts.turn import TurnPrompt


class DefencePrompt(SheetPrompt):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "defence")
        if not self._chance({}):
            self.instruction = say("prompts.defence.safe", card=desk.name(self.attack.target))

    def buttons(self) -> Sequence[Sequence[Button]]:
        return [[self.best_button()], [self.main_button("let_roll", self.roll, "r")]]


class RolledPrompt(SheetPrompt):
    def __init__(self, desk: Desk) -> None:
        attack = desk.view.current_attack
        outcome = "success" if sums.succeeds(attack.roll, attack.needed) else "failure"
        super().__init__(desk, f"rolled.{outcome}")

    def buttons(self) -> Sequence[Sequence[Button]]:
        return [
            *play_buttons(self, rolling.helpful_roll_changes(self.desk.view)),
            [self.main_button("accept", self.desk.to_choose(DONE), roll=self.attack.roll)],
        ]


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


def _turn(desk: Desk) -> Prompt:
    winning = any(progress.met for progress in ending.standing(desk.view))
    prompt = TurnPrompt(desk, winning=winning)
    if desk.view.turn.number == ending.TURNS and not winning:
        prompt.note = say("prompts.turn.last")
    return prompt


_PROMPTS: dict[str, Callable[[Desk], Prompt]] = {
    **SHARED_PROMPTS,
    **dict.fromkeys(("income", "rival_turn", "last_call"), WindowPrompt),
    "extra_draw": ExtraDrawPrompt,
    "buy": BuyPrompt,
    "turn": _turn,
    "attack": AttackPrompt,
    "rolled": RolledPrompt,
    "defence": DefencePrompt,
}


def prompt_for(desk: Desk) -> Prompt:
    prompt = _PROMPTS[desk.decision.kind](desk)
    mark_hand(prompt)
    return prompt
