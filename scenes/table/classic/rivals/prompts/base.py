"""A prompt that knows who is at the table."""

from functools import partial

from game.content.text import say
from game.ui.widgets import Button
from scenes.table.classic.prompts.base import Prompt, PromptContext
from scenes.table.classic.rivals.host import Host


class SeatedPrompt(Prompt):
    def __init__(self, host: Host, context: PromptContext, key: str, **values: object) -> None:
        super().__init__(context, key, None, who=host.words.who(context.seat), **values)
        self.host = host


def secrets_button(host: Host, seat: int) -> Button:
    held = len(host.company.view().players[seat].hand)
    label, tip = say("classic.button.secrets", amount=held), say("classic.button.secrets_tip")
    return Button("secrets", label, partial(host.show_secrets, seat), tip, "s")
