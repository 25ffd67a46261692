"""The prompt that each kind of decision opens with."""

from collections.abc import Callable

from game.rules.core.verbs import DecisionKind
from scenes.table.classic.prompts import money, simple
from scenes.table.classic.prompts.base import Prompt, PromptContext
from scenes.table.classic.prompts.realigning import RealignPrompt
from scenes.table.classic.prompts.targeting import PickTargetPrompt
from scenes.table.prompts import placing


def _pick_target(context: PromptContext) -> Prompt:
    declared = context.view.current_attack
    return PickTargetPrompt(context, declared.kind, declared.lead)


SHARED_PROMPTS: dict[DecisionKind, Callable[[PromptContext], Prompt]] = {
    "goal": simple.GoalPrompt,
    "upkeep": simple.UpkeepPrompt,
    "target": _pick_target,
    "place": placing.PlacePrompt,
    "shift": placing.PlacePrompt,
    "fund": money.FundPrompt,
    "realign": RealignPrompt,
    "share": money.SharePrompt,
    "rearrange": placing.RearrangePrompt,
}
