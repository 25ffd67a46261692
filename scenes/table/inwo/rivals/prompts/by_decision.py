"""The prompt that each kind of decision opens with."""

from collections.abc import Callable

from game.gate.inwo.interest import WINDOWS
from scenes.table.inwo.prompts import decks, drafting
from scenes.table.inwo.prompts.base import Prompt, PromptContext
from scenes.table.inwo.rivals.prompts import aiming, cards, turn
from scenes.table.inwo.rivals.prompts.base import RivalPrompt
from scenes.table.inwo.rivals.prompts.haggling import HagglePrompt
from scenes.table.inwo.rivals.prompts.response import window_prompt
from scenes.table.prompts import placing

_SEATED: dict[str, Callable[[PromptContext], Prompt]] = {
    **dict.fromkeys(WINDOWS, window_prompt),
    "illuminati": cards.IlluminatiPrompt,
    "allowance": turn.DrawPrompt,
    "takeover": turn.TakeoverPrompt,
    "turn": turn.ActionPrompt,
    "closing": turn.ClosingPrompt,
    "claim": turn.ClaimPrompt,
    "aim": lambda context: aiming.PickTargetPrompt(context, None, "control", context.decision.card),
    "snatch": lambda context: aiming.PickLeadPrompt(
        context, None, "control", context.decision.card
    ),
    "rival": lambda context: RivalPrompt(context, context.decision.offers("rival")),
    "haggle": HagglePrompt,
    "handle": cards.HandlePrompt,
    **dict.fromkeys(("hand_limit", "goal_limit"), cards.LimitPrompt),
}
# These are the same as for a lone player.
_PLAIN: dict[str, Callable[[PromptContext], Prompt]] = {
    **dict.fromkeys(("turn_up", "put_back", "fetch", "sell"), decks.DeckPrompt),
    **dict.fromkeys(("pick", "partner"), drafting.PickPrompt),
    **dict.fromkeys(("option", "price"), drafting.OptionPrompt),
    "pay": drafting.PayPrompt,
    **dict.fromkeys(("relief", "appeal"), drafting.ReliefPrompt),
    **dict.fromkeys(("mover", "second_token", "cure", "make_good"), drafting.payer_prompt),
    **dict.fromkeys(("place", "shift"), placing.PlacePrompt),
    "rearrange": placing.RearrangePrompt,
}


def prompt_for(context: PromptContext) -> Prompt:
    kind = context.decision.kind
    if kind in _PLAIN:
        prompt = _PLAIN[kind](context)
        if (
            kind == "place"
            and (owner := context.view.controller(context.decision.choices[0].target)) >= 0
        ):
            prompt.looks_at = owner
        return prompt
    by_cards = any(choice.card for choice in context.decision.choices)
    return _SEATED.get(kind, cards.PickCardPrompt if by_cards else cards.WordPrompt)(context)
