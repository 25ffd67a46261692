"""One seat's chance to answer what has just happened."""

from collections.abc import Sequence

from game.gate.inwo import interest
from game.gate.inwo.windows import is_attack, subject
from game.rules.core.decisions import DONE
from game.rules.inwo.windows import FREE_MOMENTS
from game.ui.widgets import Button
from scenes.table.inwo.prompts import plays
from scenes.table.inwo.prompts.base import Prompt, PromptContext
from scenes.table.inwo.rivals.prompts import situation
from scenes.table.inwo.rivals.prompts.attack import AttackPrompt
from scenes.table.inwo.rivals.prompts.base import SeatedPrompt
from scenes.table.inwo.rivals.prompts.selection import mark_own_cards


class ResponsePrompt(SeatedPrompt):
    def __init__(self, context: PromptContext) -> None:
        view, decision = context.view, context.decision
        offers = decision.offers("play")
        key = "answer" if offers else "no_answer"
        super().__init__(context, key, news=situation.news(context))
        self.subject = subject(view, decision)
        self.looks_at = situation.scene_of(view)
        mark_own_cards(self, self)
        self._shortcuts = plays.shortcuts(self, offers)
        self._onlooker = not interest.is_involved(view, decision, context.seat)

    def buttons(self) -> Sequence[Sequence[Button]]:
        free = self.context.decision.moment in FREE_MOMENTS
        mute = [self.mute_button()] if self._onlooker else []
        buy = [[self.buy_button()]] if self.context.decision.offers("buy") else []
        return [
            *self._shortcuts,
            *([[self.buy_button(), self.deal_button()]] if free else buy),
            [*mute, self.main_button("continue", self.context.to_choose(DONE))],
        ]


def window_prompt(context: PromptContext) -> Prompt:
    in_attack = is_attack(context.view, context.decision)
    return AttackPrompt(context) if in_attack else ResponsePrompt(context)
