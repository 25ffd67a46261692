"""The prompt that each kind of decision opens with."""

from collections.abc import Callable

from scenes.table.prompts import placing
from scenes.table.servants.prompts import attack, money, simple
from scenes.table.servants.prompts.base import Desk, Prompt
from scenes.table.servants.prompts.realigning import RealignPrompt
from scenes.table.servants.prompts.specials import mark_hand
from scenes.table.servants.prompts.targeting import PickTargetPrompt
from scenes.table.servants.prompts.turn import TurnPrompt


def _pick_target(desk: Desk) -> Prompt:
    declared = desk.view.current_attack
    return PickTargetPrompt(desk, declared.kind, declared.lead)


_PROMPTS: dict[str, Callable[[Desk], Prompt]] = {
    "goal": simple.GoalPrompt,
    "income": simple.WindowPrompt,
    "upkeep": simple.UpkeepPrompt,
    "extra_draw": simple.ExtraDrawPrompt,
    "buy": simple.BuyPrompt,
    "turn": TurnPrompt,
    "target": _pick_target,
    "attack": attack.AttackPrompt,
    "rolled": attack.RolledPrompt,
    "place": placing.PlacePrompt,
    "shift": placing.PlacePrompt,
    "fund": money.FundPrompt,
    "realign": RealignPrompt,
    "share": money.SharePrompt,
    "rearrange": placing.RearrangePrompt,
    "rival_turn": simple.WindowPrompt,
    "defence": attack.DefencePrompt,
    "last_call": simple.WindowPrompt,
}


def prompt_for(desk: Desk) -> Prompt:
    prompt = _PROMPTS[desk.decision.kind](desk)
    mark_hand(prompt)
    return prompt
