"""The prompt that each kind of decision opens with."""

from scenes.table.inwo.prompts.base import Prompt, PromptContext
from scenes.table.inwo.prompts.by_decision import SHARED, Prompts
from scenes.table.inwo.prompts.seated import RivalPrompt
from scenes.table.inwo.prompts.targeting import PickTargetPrompt, SnatchPrompt
from scenes.table.inwo.rivals.prompts import cards, turn
from scenes.table.inwo.rivals.prompts.haggling import HagglePrompt

_PROMPTS: Prompts = {
    **SHARED,
    "illuminati": cards.IlluminatiPrompt,
    "allowance": turn.DrawPrompt,
    "takeover": turn.TakeoverPrompt,
    "turn": turn.ActionPrompt,
    "closing": turn.ClosingPrompt,
    "claim": turn.ClaimPrompt,
    "aim": lambda context: PickTargetPrompt(context, None, "control", context.decision.card),
    "snatch": SnatchPrompt,
    "lead": cards.FirstPuppetPrompt,
    "name_plot": cards.NamePlotPrompt,
    "rival": lambda context: RivalPrompt(context, context.decision.offers("rival")),
    "haggle": HagglePrompt,
    **dict.fromkeys(("use_or_lose", "use_copy"), cards.PlayNowPrompt),
    "handle": cards.HandlePrompt,
    **dict.fromkeys(("hand_limit", "goal_limit"), cards.LimitPrompt),
}


def prompt_for(context: PromptContext) -> Prompt:
    kind, choices = context.decision.kind, context.decision.choices
    by_cards = any(choice.card for choice in choices)
    prompt = _PROMPTS.get(kind, cards.PickCardPrompt if by_cards else cards.WordPrompt)(context)
    if kind == "place" and (owner := context.view.controller(choices[0].target)) >= 0:
        prompt.looks_at = owner
    return prompt
