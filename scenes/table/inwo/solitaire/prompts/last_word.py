"""The rules ask nothing when only the roll is left, so the table asks before it comes to that."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from game.gate.views import InwoView
from game.rules.core.decisions import DONE, Choice
from game.rules.inwo import attack_strength
from game.rules.inwo.survey import Survey
from game.ui.canvas import Column
from game.ui.widgets import Button, Widgets
from scenes.table import attack_sheet
from scenes.table.attack_sheet import Sheet
from scenes.table.inwo.animator import attack_marks
from scenes.table.inwo.prompts.base import Prompt, PromptContext


def asking_before_the_roll(
    context: PromptContext, home: Callable[[PromptContext], Prompt]
) -> Prompt:
    """`home`'s prompt, but a choice that would throw the dice is held until Roll is pressed."""

    def answer(seat: int, *choices: Choice) -> bool:
        told_to_roll = context.decision.kind == "attack" and DONE in choices
        if not told_to_roll and (ahead := context.hot_seat.before_the_roll(seat, choices)):
            context.show(LastWordPrompt(context, prompt, ahead, choices))
            return True
        return context.answer(seat, *choices)

    prompt = home(replace(context, answer=answer))
    return prompt


class LastWordPrompt(Prompt):
    """The attack as it will stand. Nothing has been spent yet, so there is a way back."""

    def __init__(
        self, context: PromptContext, parent: Prompt, ahead: InwoView, choices: Sequence[Choice]
    ) -> None:
        attack = ahead.current_attack
        hostile, attacker = attack.seat != ahead.turn.seat, attack.card or attack.leader
        terms = attack_strength.terms(Survey(ahead), attack)
        self._sheet = Sheet(attack.kind, attacker, attack.target, terms, hostile, 0, attack.margin)
        super().__init__(context, "last_word", parent)
        self.marks = attack_marks(context.animator.words, attacker, attack.target, by_deck=hostile)
        self._go_on = context.to_choose(*choices)

    def buttons(self) -> Sequence[Sequence[Button]]:
        name = "let_roll" if self._sheet.hostile else "roll"
        return [[self.back_button(), self.main_button(name, self._go_on, "r")]]

    def draw(self, ui: Widgets, column: Column, _pointed: str, /) -> None:
        words = self.context.animator.words
        attack_sheet.draw_title(ui, column, self._sheet, words)
        self.draw_buttons(ui, column)
        attack_sheet.draw(ui, column, self._sheet, words)
