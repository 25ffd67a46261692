"""The rules ask nothing when only the roll is left, so the table asks before it comes to that."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from game.gate.views import InwoView
from game.presentation.attack_sheet import Sheet
from game.rules.core.decisions import DONE, Choice
from game.ui.widgets import Button
from scenes.table.inwo.prompts import situation
from scenes.table.inwo.prompts.base import Prompt, PromptContext
from scenes.table.inwo.prompts.seated import SeatedPrompt


def asking_before_the_roll(
    context: PromptContext, home: Callable[[PromptContext], Prompt]
) -> Prompt:
    """`home`'s prompt, but a choice that would throw the dice is held until Roll is pressed."""

    def answer(seat: int, *choices: Choice) -> bool:
        if context.decision.kind == "attack" and DONE in choices:  # told to roll
            return context.answer(seat, *context.hot_seat.feasible(seat, choices))
        if ahead := context.hot_seat.before_the_roll(seat, choices):
            context.show(LastWordPrompt(context, prompt, ahead, choices))
            return True
        return context.answer(seat, *choices)

    prompt = home(replace(context, answer=answer))
    return prompt


class LastWordPrompt(SeatedPrompt):
    """The attack as it will stand. Nothing has been spent yet, so there is a way back."""

    def __init__(
        self, context: PromptContext, parent: Prompt, ahead: InwoView, choices: Sequence[Choice]
    ) -> None:
        super().__init__(context, "last_word", parent)
        then = replace(context, view=ahead)
        self._sheet = situation.sheet(then, hostile=ahead.current_attack.seat != context.seat)
        self.marks = situation.marks(then)
        self._go_on = context.to_choose(*choices)

    def buttons(self) -> Sequence[Sequence[Button]]:
        name = "let_roll" if self._sheet.hostile else "roll"
        return [[self.back_button(), self.main_button(name, self._go_on, "r")]]

    @property
    def sheet(self) -> Sheet:
        return self._sheet
