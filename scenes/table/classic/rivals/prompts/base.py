"""A prompt of the classic game for several."""

from functools import partial

from game.content.text import say
from game.gate.views import ClassicView
from game.ui.widgets import Button
from scenes.table.classic.prompts.base import PromptContext
from scenes.table.classic.rivals.holdings import show_secrets
from scenes.table.hotseat import prompts

SeatedPrompt = prompts.SeatedPrompt[ClassicView]


def secrets_button(context: PromptContext) -> Button:
    label = say("classic.button.secrets", amount=len(context.player.hand))
    show = partial(show_secrets, context.hand_over, context.seat, context)
    return Button("secrets", label, show, say("classic.button.secrets_tip"), "s")
