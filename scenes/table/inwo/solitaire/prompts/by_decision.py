"""The prompt that each kind of decision opens with."""

from scenes.table.inwo.prompts.base import Prompt, PromptContext
from scenes.table.inwo.prompts.by_decision import SHARED, Prompts
from scenes.table.inwo.solitaire.prompts import beginning
from scenes.table.inwo.solitaire.prompts.last_word import asking_before_the_roll
from scenes.table.inwo.solitaire.prompts.turn import TargetPrompt
from scenes.table.inwo.solitaire.prompts.two_plots import TwoPlotsPrompt

_PROMPTS: Prompts = {
    **SHARED,
    "token": beginning.TokenPrompt,
    "draw": beginning.DrawPrompt,
    "two_plots": TwoPlotsPrompt,
    "plot": beginning.PlotPrompt,
    "goal": beginning.GoalPrompt,
    "victim": beginning.victim_prompt,
    **dict.fromkeys(("hand_limit", "goal_limit", "scapegoat"), beginning.discard_prompt),
    "turn": TargetPrompt,
}


def prompt_for(context: PromptContext) -> Prompt:
    make, under_way = _PROMPTS[context.decision.kind], context.view.attack
    if under_way and not under_way.rolled:
        return asking_before_the_roll(context, make)
    return make(context)
