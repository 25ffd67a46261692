"""One seat's chance to answer what has just happened."""

from collections.abc import Sequence

from game.rules.core.decisions import DONE
from game.rules.inwo.windows import FREE_MOMENTS
from game.ui.widgets import Button
from scenes.table.inwo.prompts import plays
from scenes.table.inwo.prompts.base import Prompt, PromptContext
from scenes.table.inwo.rivals import interest
from scenes.table.inwo.rivals.host import Host
from scenes.table.inwo.rivals.prompts import situation
from scenes.table.inwo.rivals.prompts.attack import AttackPrompt
from scenes.table.inwo.rivals.prompts.base import SeatedPrompt
from scenes.table.inwo.rivals.prompts.selection import mark_own_cards


class ResponsePrompt(SeatedPrompt):
    def __init__(self, host: Host, context: PromptContext) -> None:
        view, decision = context.view, context.decision
        offers = decision.offers("play")
        key = "answer" if offers else "no_answer"
        super().__init__(host, context, key, news=situation.news(host, view, decision))
        self.subject = situation.subject(view, decision)
        self.looks_at = situation.scene_of(view)
        mark_own_cards(self, self)
        self._shortcuts = plays.shortcuts(self, offers)
        self._onlooker = not interest.is_involved(view, decision, context.seat)
        if (
            self._onlooker
            and host.stepped_in != context.seat
            and view.steps[-1].owner != context.seat
        ):
            self.wait_for(situation.patience(decision))

    def lapse(self) -> None:
        self.context.choose(DONE)

    def _mute(self) -> None:
        self.host.mute(self.context.seat)
        self.lapse()

    def buttons(self) -> Sequence[Sequence[Button]]:
        free = self.context.decision.moment in FREE_MOMENTS
        mute = [self.button("mute", self._mute, hotkey="m")] * self._onlooker
        buy = [[self.buy_button()]] if self.context.decision.offers("buy") else []
        return [
            *self._shortcuts,
            *([[self.buy_button(), self.deal_button()]] if free else buy),
            [*mute, self.main_button("continue", self.lapse)],
        ]


def window_prompt(host: Host, context: PromptContext) -> Prompt:
    in_attack = situation.is_attack(context.view, context.decision)
    return AttackPrompt(host, context) if in_attack else ResponsePrompt(host, context)
