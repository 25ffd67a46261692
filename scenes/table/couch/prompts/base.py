"""A prompt that knows who is at the table."""

from functools import partial

from game.content.text import say
from game.ui.widgets import Button
from scenes.table.classic.prompts.base import Desk, Prompt
from scenes.table.couch.host import Host


class SeatedPrompt(Prompt):
    def __init__(self, host: Host, desk: Desk, key: str, **values: object) -> None:
        super().__init__(desk, key, None, who=host.words.who(desk.seat), **values)
        self.host = host


def secrets_button(host: Host, seat: int) -> Button:
    held = len(host.company.view().players[seat].hand)
    label, tip = say("couch.button.secrets", amount=held), say("couch.button.secrets_tip")
    return Button("secrets", label, partial(host.show_secrets, seat), tip, "s")
