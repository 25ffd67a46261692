"""The prompt that each kind of decision opens with."""

from collections.abc import Callable

from scenes.table.cabal.host import Host
from scenes.table.cabal.interest import WINDOWS
from scenes.table.cabal.prompts import aiming, cards, turn
from scenes.table.cabal.prompts.base import RivalPrompt
from scenes.table.cabal.prompts.haggling import HagglePrompt
from scenes.table.cabal.prompts.response import window_prompt
from scenes.table.inwo.prompts import decks, drafting
from scenes.table.inwo.prompts.base import Desk, Prompt
from scenes.table.prompts import placing

_SEATED: dict[str, Callable[[Host, Desk], Prompt]] = {
    **dict.fromkeys(WINDOWS, window_prompt),
    "illuminati": cards.IlluminatiPrompt,
    "allowance": turn.DrawPrompt,
    "takeover": turn.TakeoverPrompt,
    "turn": turn.ActionPrompt,
    "closing": turn.ClosingPrompt,
    "claim": turn.ClaimPrompt,
    "aim": lambda host, desk: aiming.PickTargetPrompt(
        host, desk, None, "control", desk.decision.card
    ),
    "snatch": lambda host, desk: aiming.PickLeadPrompt(
        host, desk, None, "control", desk.decision.card
    ),
    "rival": lambda host, desk: RivalPrompt(host, desk, desk.decision.offers("rival")),
    "haggle": HagglePrompt,
    "handle": cards.HandlePrompt,
    **dict.fromkeys(("hand_limit", "goal_limit"), cards.LimitPrompt),
}
# These are the same as for a lone player.
_PLAIN: dict[str, Callable[[Desk], Prompt]] = {
    **dict.fromkeys(("turn_up", "put_back", "fetch", "sell"), decks.DeckPrompt),
    **dict.fromkeys(("pick", "partner"), drafting.PickPrompt),
    **dict.fromkeys(("option", "price"), drafting.OptionPrompt),
    "pay": drafting.PayPrompt,
    **dict.fromkeys(("relief", "appeal"), drafting.ReliefPrompt),
    **dict.fromkeys(("mover", "second_token", "cure", "make_good"), drafting.payer_prompt),
    **dict.fromkeys(("place", "shift"), placing.PlacePrompt),
    "rearrange": placing.RearrangePrompt,
}


def prompt_for(host: Host, desk: Desk) -> Prompt:
    kind = desk.decision.kind
    if kind in _PLAIN:
        prompt = _PLAIN[kind](desk)
        if (
            kind == "place"
            and (owner := desk.view.controller(desk.decision.choices[0].target)) >= 0
        ):
            prompt.looks_at = owner
        return prompt
    by_cards = any(choice.card for choice in desk.decision.choices)
    return _SEATED.get(kind, cards.PickCardPrompt if by_cards else cards.WordPrompt)(host, desk)
