"""The prompt that a kind of decision opens with at either INWO table."""

from collections.abc import Callable

from game.gate.inwo.interest import WINDOWS
from game.gate.inwo.windows import is_attack
from scenes.table.inwo.prompts import decks, drafting
from scenes.table.inwo.prompts.attack import AttackPrompt
from scenes.table.inwo.prompts.base import Prompt, PromptContext
from scenes.table.inwo.prompts.card_buttons import move_slots
from scenes.table.inwo.prompts.own_attack import OwnAttackPrompt, is_undeclared
from scenes.table.inwo.prompts.response import ResponsePrompt
from scenes.table.prompts import placing

Prompts = dict[str, Callable[[PromptContext], Prompt]]


def _window_prompt(context: PromptContext) -> Prompt:
    if not is_attack(context.view, context.decision):
        return ResponsePrompt(context)
    return OwnAttackPrompt(context) if is_undeclared(context) else AttackPrompt(context)


SHARED: Prompts = {
    **dict.fromkeys(WINDOWS, _window_prompt),
    **dict.fromkeys(("turn_up", "put_back", "fetch", "sell"), decks.DeckPrompt),
    **dict.fromkeys(("pick", "partner"), drafting.PickPrompt),
    **dict.fromkeys(("option", "price"), drafting.OptionPrompt),
    **dict.fromkeys(("shed", "recycle", "forfeit", "which_deck", "rehome"), decks.HoldingsPrompt),
    "pay": drafting.PayPrompt,
    **dict.fromkeys(("relief", "appeal"), drafting.ReliefPrompt),
    **dict.fromkeys(("mover", "second_token", "cure", "make_good"), drafting.payer_prompt),
    **dict.fromkeys(("place", "shift"), placing.PlacePrompt),
    "rearrange": lambda context: placing.RearrangePrompt(context, move_slots),
}
