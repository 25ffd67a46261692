"""The prompt that each kind of decision opens with."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.rules.core.decisions import Choice
from scenes.table.classic.prompts.base import Prompt, PromptContext
from scenes.table.classic.prompts.by_decision import SHARED_PROMPTS
from scenes.table.classic.prompts.simple import GoalPrompt
from scenes.table.classic.rivals.host import WINDOWS, Host
from scenes.table.classic.rivals.prompts import own_turn
from scenes.table.classic.rivals.prompts.anyone import AnyonePrompt
from scenes.table.classic.rivals.prompts.dealing import DealPrompt
from scenes.table.classic.rivals.prompts.private import PrivatePrompt
from scenes.table.classic.rivals.prompts.spending import SpendingPrompt


def _goal(host: Host, context: PromptContext) -> Prompt:
    def choose(choice: Choice) -> None:
        """The dossier confirms it, and takes the pointer away from the card that was picked."""
        context.choose(choice)
        host.open_dossier(context.seat)

    picker = GoalPrompt(replace(context, choose=choose))
    return PrivatePrompt(host, context, "secret_goal", picker.show_goals)


def _from_the_hand(host: Host, context: PromptContext) -> Prompt:
    return PrivatePrompt(
        host, context, context.decision.kind, partial(host.open_dossier, context.seat)
    )


_PROMPTS: dict[str, Callable[[Host, PromptContext], Prompt]] = {
    **dict.fromkeys(WINDOWS, AnyonePrompt),
    **dict.fromkeys(("haggle", "reply"), DealPrompt),
    **dict.fromkeys(("part_with", "second_discard"), _from_the_hand),
    **dict.fromkeys(("whisperer", "overlap", "tax_bill"), own_turn.PickCardPrompt),
    "goal": _goal,
    "tax": own_turn.TaxPrompt,
    "turn": own_turn.OwnTurnPrompt,
    "attack": own_turn.DeclarePrompt,
    "spending": SpendingPrompt,
}


def prompt_for(host: Host, context: PromptContext) -> Prompt:
    kind = context.decision.kind
    if kind == "fund" and not context.decision.offers("transfer"):
        return own_turn.PennilessPrompt(host, context)
    if kind in _PROMPTS:
        return _PROMPTS[kind](host, context)
    prompt, who = SHARED_PROMPTS[kind](context), host.words.who(context.seat)
    prompt.instruction = context.say("classic.addressed", who=who, instruction=prompt.instruction)
    return prompt
