"""The prompts that only the Servants challenge has, and the one that each decision opens with."""

from collections.abc import Callable, Sequence

from game.content.text import say
from game.gate.classic import bribes
from game.rules.classic import rolling
from game.rules.classic.servants import drawing, ending
from game.rules.core import sums
from game.rules.core.decisions import DONE, Choice
from game.rules.core.verbs import DecisionKind
from game.ui.widgets import Button
from scenes.table.classic.prompts.attack import AttackPrompt, SheetPrompt
from scenes.table.classic.prompts.base import Prompt, PromptContext, question_of
from scenes.table.classic.prompts.by_decision import SHARED_PROMPTS
from scenes.table.classic.prompts.specials import mark_hand, play_buttons
from scenes.table.classic.prompts.turn import TurnPrompt


class DefencePrompt(SheetPrompt):
    def __init__(self, context: PromptContext) -> None:
        super().__init__(context, "defence")
        safe = not (self.bribe.total or sums.chance(self.sheet.needed))
        key = "prompts.defence.sacrifice" if context.view.pool else "prompts.defence"
        card = context.name(self.attack.target)
        self.instruction = say(f"{key}.{'safe' if safe else 'do'}", card=card)
        if not (safe or bribes.utmost(question_of(context))):
            self.instruction = say("prompts.defence.helpless", card=card)

    def buttons(self) -> Sequence[Sequence[Button]]:
        return [[self.roll_button("let_roll")]]


class RolledPrompt(SheetPrompt):
    def __init__(self, context: PromptContext) -> None:
        attack = context.view.current_attack
        outcome = "success" if sums.succeeds(attack.roll, attack.needed) else "failure"
        super().__init__(context, f"rolled.{outcome}")

    def buttons(self) -> Sequence[Sequence[Button]]:
        return [
            *play_buttons(self, rolling.helpful_roll_changes(self.context.view)),
            [self.done_button("accept", roll=self.attack.roll)],
        ]


class WindowPrompt(Prompt):
    """A chance to play a Special before the game goes on."""

    def __init__(self, context: PromptContext) -> None:
        super().__init__(context, context.decision.kind)

    def buttons(self) -> Sequence[Sequence[Button]]:
        return [
            *play_buttons(self, self.context.decision.offers("play")),
            [self.done_button()],
        ]


class ExtraDrawPrompt(Prompt):
    def __init__(self, context: PromptContext) -> None:
        super().__init__(context, "extra_draw")

    def buttons(self) -> Sequence[Sequence[Button]]:
        choose = self.context.to_choose
        return [
            [
                self.button("no_thanks", choose(DONE), hotkey="n"),
                self.main_button("draw", choose(Choice("draw"))),
            ]
        ]


class BuyPrompt(Prompt):
    def __init__(self, context: PromptContext) -> None:
        super().__init__(
            context, "buy", money=context.view.treasury(context.view.active.illuminati)
        )

    def buttons(self) -> Sequence[Sequence[Button]]:
        context = self.context
        offers = [
            self.button(
                "buy",
                context.to_choose(Choice("buy", amount=count)),
                drawing.buy_refusal(context.view, count),
                str(count),
                count=say("prompts.cards", amount=count),
                price=price,
            )._replace(key=f"buy.{count}")
            for count, price in drawing.PRICES.items()
        ]
        return [offers[:2], offers[2:], [self.done_button("buy_none")]]


def _turn(context: PromptContext) -> Prompt:
    winning = any(progress.met for progress in ending.standing(context.view))
    prompt = TurnPrompt(context, winning=winning)
    if ending.turns_left(context.view) == 0 and not winning:
        prompt.note = say("prompts.turn.last")
    return prompt


_PROMPTS: dict[DecisionKind, Callable[[PromptContext], Prompt]] = {
    **SHARED_PROMPTS,
    **dict.fromkeys(("income", "rival_turn", "last_call"), WindowPrompt),
    "extra_draw": ExtraDrawPrompt,
    "buy": BuyPrompt,
    "turn": _turn,
    "attack": AttackPrompt,
    "rolled": RolledPrompt,
    "defence": DefencePrompt,
}


def prompt_for(context: PromptContext) -> Prompt:
    prompt = _PROMPTS[context.decision.kind](context)
    mark_hand(prompt)
    return prompt
