"""Questions that one person must answer unseen."""

from collections.abc import Sequence
from functools import partial

from game.rules.core.decisions import DONE
from game.ui.spots import Action
from game.ui.widgets import Button
from scenes.table.classic.prompts.base import PromptContext
from scenes.table.classic.rivals.host import Host
from scenes.table.classic.rivals.prompts.base import SeatedPrompt


class PrivatePrompt(SeatedPrompt):
    """Leads through the hand-over screen to `then`."""

    def __init__(self, host: Host, context: PromptContext, key: str, then: Action) -> None:
        super().__init__(host, context, key)
        self._go_on = partial(host.in_private, context.seat, then)

    def opened(self) -> None:
        self._go_on()

    def buttons(self) -> Sequence[Sequence[Button]]:
        look = [self.main_button("look", self._go_on)]
        if self.context.decision.kind == "second_discard":
            return [[self.button("no_thanks", self.context.to_choose(DONE))], look]
        return [look]
