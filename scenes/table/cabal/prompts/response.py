"""One seat's chance to answer what has just happened."""

from collections.abc import Sequence

from game.rules.core.decisions import DONE
from game.rules.inwo.windows import FREE_MOMENTS
from game.ui.widgets import Button
from scenes.table.cabal import interest
from scenes.table.cabal.host import Host
from scenes.table.cabal.prompts import situation
from scenes.table.cabal.prompts.attack import AttackPrompt
from scenes.table.cabal.prompts.base import SeatedPrompt
from scenes.table.cabal.prompts.selection import mark_own_cards
from scenes.table.inwo.prompts import plays
from scenes.table.inwo.prompts.base import Desk, Prompt


class ResponsePrompt(SeatedPrompt):
    def __init__(self, host: Host, desk: Desk) -> None:
        view, decision = desk.view, desk.decision
        offers = decision.offers("play")
        key = "answer" if offers else "no_answer"
        super().__init__(host, desk, key, news=situation.news(host, view, decision))
        self.subject = situation.subject(view, decision)
        self.looks_at = situation.scene_of(view)
        mark_own_cards(self, self)
        self._shortcuts = plays.shortcuts(self, offers)
        self._onlooker = not interest.is_involved(view, decision, desk.seat)
        if self._onlooker and host.stepped_in != desk.seat and view.steps[-1].owner != desk.seat:
            self.wait_for(situation.patience(decision))

    def lapse(self) -> None:
        self.desk.choose(DONE)

    def _mute(self) -> None:
        self.host.mute(self.desk.seat)
        self.lapse()

    def buttons(self) -> Sequence[Sequence[Button]]:
        free = self.desk.decision.moment in FREE_MOMENTS
        mute = [self.button("mute", self._mute, hotkey="m")] * self._onlooker
        buy = [[self.buy_button()]] if self.desk.decision.offers("buy") else []
        return [
            *self._shortcuts,
            *([[self.buy_button(), self.deal_button()]] if free else buy),
            [*mute, self.main_button("continue", self.lapse)],
        ]


def window_prompt(host: Host, desk: Desk) -> Prompt:
    in_attack = situation.is_attack(desk.view, desk.decision)
    return AttackPrompt(host, desk) if in_attack else ResponsePrompt(host, desk)
