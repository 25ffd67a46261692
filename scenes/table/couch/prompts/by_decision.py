"""The prompt that each kind of decision opens with."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.rules.core.decisions import Choice
from scenes.table.classic.prompts.base import Desk, Prompt
from scenes.table.classic.prompts.by_decision import SHARED_PROMPTS
from scenes.table.classic.prompts.simple import GoalPrompt
from scenes.table.couch.host import WINDOWS, Host
from scenes.table.couch.prompts import own_turn
from scenes.table.couch.prompts.anyone import AnyonePrompt
from scenes.table.couch.prompts.dealing import DealPrompt
from scenes.table.couch.prompts.private import PrivatePrompt
from scenes.table.couch.prompts.spending import SpendingPrompt


def _goal(host: Host, desk: Desk) -> Prompt:
    def choose(choice: Choice) -> None:
        """The dossier confirms it, and takes the pointer away from the card that was picked."""
        desk.choose(choice)
        host.open_dossier(desk.seat)

    picker = GoalPrompt(replace(desk, choose=choose))
    return PrivatePrompt(host, desk, "secret_goal", picker.show_goals)


def _from_the_hand(host: Host, desk: Desk) -> Prompt:
    return PrivatePrompt(host, desk, desk.decision.kind, partial(host.open_dossier, desk.seat))


_PROMPTS: dict[str, Callable[[Host, Desk], Prompt]] = {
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


def prompt_for(host: Host, desk: Desk) -> Prompt:
    kind = desk.decision.kind
    if kind == "fund" and not desk.decision.offers("transfer"):
        return own_turn.PennilessPrompt(host, desk)
    if kind in _PROMPTS:
        return _PROMPTS[kind](host, desk)
    prompt, who = SHARED_PROMPTS[kind](desk), host.words.who(desk.seat)
    prompt.instruction = desk.say("couch.addressed", who=who, instruction=prompt.instruction)
    return prompt
