"""The prompt that each kind of decision opens with."""

from collections.abc import Callable

from game.rules.core.verbs import DecisionKind
from scenes.table.inwo.prompts import decks, drafting
from scenes.table.inwo.prompts.base import Prompt, PromptContext
from scenes.table.inwo.solitaire.prompts import attack, beginning
from scenes.table.inwo.solitaire.prompts.last_word import asking_before_the_roll
from scenes.table.inwo.solitaire.prompts.turn import TurnPrompt
from scenes.table.prompts import placing

_PROMPTS: dict[DecisionKind, Callable[[PromptContext], Prompt]] = {
    "token": beginning.TokenPrompt,
    "draw": beginning.DrawPrompt,
    **dict.fromkeys(("turn_up", "put_back", "fetch", "sell"), decks.DeckPrompt),
    "plot": beginning.PlotPrompt,
    "goal": beginning.GoalPrompt,
    "victim": beginning.victim_prompt,
    **dict.fromkeys(("hand_limit", "goal_limit", "scapegoat"), beginning.discard_prompt),
    "turn": TurnPrompt,
    "attack": attack.AttackPrompt,
    "rolled": attack.after_roll,
    "response": attack.ResponsePrompt,
    **dict.fromkeys(("pick", "partner"), drafting.PickPrompt),
    **dict.fromkeys(("option", "price"), drafting.OptionPrompt),
    "pay": drafting.PayPrompt,
    "relief": drafting.ReliefPrompt,
    "mover": drafting.payer_prompt,
    **dict.fromkeys(("place", "shift"), placing.PlacePrompt),
    "rearrange": placing.RearrangePrompt,
}


def prompt_for(context: PromptContext) -> Prompt:
    make, under_way = _PROMPTS[context.decision.kind], context.view.attack
    return (
        asking_before_the_roll(context, make)
        if under_way and not under_way.rolled
        else make(context)
    )
