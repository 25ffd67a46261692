"""The prompt that each kind of decision opens with."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.rules.core.decisions import Choice
from game.rules.core.verbs import DecisionKind
from scenes.table.classic.prompts.base import Prompt, PromptContext
from scenes.table.classic.prompts.by_decision import SHARED_PROMPTS
from scenes.table.classic.prompts.simple import GoalPrompt
from scenes.table.classic.rivals.holdings import open_dossier
from scenes.table.classic.rivals.prompts import own_turn
from scenes.table.classic.rivals.prompts.anyone import AnyonePrompt
from scenes.table.classic.rivals.prompts.dealing import CounterPrompt, ReplyPrompt
from scenes.table.classic.rivals.prompts.spending import SpendingPrompt
from scenes.table.hotseat.prompts import PrivatePrompt


def _goal(context: PromptContext) -> Prompt:
    def answer(seat: int, choice: Choice) -> bool:
        """The dossier confirms it, and takes the pointer away from the card that was picked."""
        context.answer(seat, choice)
        open_dossier(context.hand_over, seat, None)
        return True

    picker = GoalPrompt(replace(context, answer=answer))
    return PrivatePrompt(context, "secret_goal", picker.show_goals)


def _from_the_hand(context: PromptContext) -> Prompt:
    dossier = partial(open_dossier, context.hand_over, context.seat, context)
    return PrivatePrompt(context, context.decision.kind, dossier)


_WINDOWS: tuple[DecisionKind, ...] = ("income", "rival_turn", "answer", "rolled", "last_call")
_PROMPTS: dict[DecisionKind, Callable[[PromptContext], Prompt]] = {
    **dict.fromkeys(_WINDOWS, AnyonePrompt),
    "haggle": CounterPrompt,
    "reply": ReplyPrompt,
    **dict.fromkeys(("part_with", "second_discard"), _from_the_hand),
    **dict.fromkeys(("whisperer", "overlap", "tax_bill"), own_turn.PickCardPrompt),
    "goal": _goal,
    "tax": own_turn.TaxPrompt,
    "turn": own_turn.OwnTurnPrompt,
    "attack": own_turn.DeclarePrompt,
    "spending": SpendingPrompt,
}


def prompt_for(context: PromptContext) -> Prompt:
    kind = context.decision.kind
    if kind == "fund" and not context.decision.offers("transfer"):
        return own_turn.PennilessPrompt(context)
    if kind in _PROMPTS:
        return _PROMPTS[kind](context)
    prompt, who = SHARED_PROMPTS[kind](context), context.who(context.seat)
    prompt.instruction = context.say("classic.addressed", who=who, instruction=prompt.instruction)
    return prompt
