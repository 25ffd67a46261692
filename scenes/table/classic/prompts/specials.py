"""Picking a Special from the hand: playing it, aiming it, or handing it in."""

from collections.abc import Sequence

from game.content.text import say
from game.rules.classic import costs, specials
from game.rules.core.decisions import Choice, Reason
from game.rules.core.verbs import Verb
from game.ui import theme
from game.ui.spots import Action
from game.ui.widgets import Button
from scenes.table.classic.prompts.base import Prompt
from scenes.table.classic.prompts.money import PickSourcePrompt
from scenes.table.classic.prompts.moving import PickMoverPrompt
from scenes.table.marks import Mark

_MOST_SHORTCUTS = 3


def mark_hand(prompt: Prompt) -> None:
    """Let every Special in the hand be picked, and light those that can be played now."""
    context = prompt.context
    home = prompt.parent if prompt.selection and prompt.parent else prompt
    plays = context.decision.offers("play")
    for card in context.view.active.hand:
        select = context.to_show(SpecialPrompt, home, card)
        targets = [play.target for play in plays if play.card == card]
        can_be_dragged = targets and targets[0] in context.view.pool
        aim = context.to_show(_AimPrompt, home, card, targets) if can_be_dragged else None
        prompt.marks.cards[card] = Mark(select, theme.GREEN if targets else "", on_grab=aim)


def play_action(prompt: Prompt, card: str) -> Action:
    """Play a Special, first asking for its target if it needs one."""
    context = prompt.context
    targets = [offer.target for offer in context.decision.offers("play") if offer.card == card]
    if not any(targets):
        return context.to_choose(Choice("play", card))
    if len(targets) == 1:
        return context.to_choose(Choice("play", card, targets[0]))
    if targets[0] in context.view.pool:
        return context.to_show(_AimPrompt, prompt, card, targets)

    def pick(target: str) -> None:
        context.choose(Choice("play", card, target))

    heading = (context.name(card), say("prompts.revive"))
    return lambda: context.browse(heading, targets, pick)


def play_buttons(prompt: Prompt, plays: Sequence[Choice]) -> list[list[Button]]:
    """Shortcuts for the Specials that can be played, those that cannot wait first."""
    context = prompt.context
    cards = list(dict.fromkeys(play.card for play in plays))
    cards.sort(key=lambda card: specials.refusal(context.view, card, "open") is None)
    return [
        [
            Button(
                f"play.{card}",
                say("prompts.play_card", card=context.name(card)),
                play_action(prompt, card),
            )
        ]
        for card in cards[:_MOST_SHORTCUTS]
    ]


class SpecialPrompt(Prompt):
    selection = True

    def __init__(self, parent: Prompt, card: str) -> None:
        context = parent.context
        super().__init__(context, "special", parent, card=context.name(card))
        self.subject = card
        self._refusal = specials.refusal(context.view, card, context.decision.moment)
        if self._refusal:
            self.instruction = context.why(self._refusal)
        mark_hand(self)
        self.marks.cards[card] = Mark(self.back, theme.GOLD)

    def _hand_in_refusal(self, verb: Verb, otherwise: str) -> Reason | None:
        context = self.context
        if any(offer.using == self.subject for offer in context.decision.offers(verb)):
            return None
        if context.decision.kind != "turn":
            return Reason("only_at_actions")
        return costs.refusal(context.view, self.subject) or Reason(otherwise)

    def buttons(self) -> Sequence[Sequence[Button]]:
        context, card = self.context, self.subject
        transfer = context.to_show(PickSourcePrompt, self, card)
        move = context.to_show(PickMoverPrompt, self, card)
        play = self.button("play", play_action(self, card), self._refusal)
        no_transfer = self._hand_in_refusal("transfer", "nothing_to_send")
        no_move = self._hand_in_refusal("move", "nothing_to_move")
        return [
            [self.button("hand_in_transfer", transfer, no_transfer, "t")],
            [self.button("hand_in_move", move, no_move, "m")],
            [self.back_button(), play._replace(primary=True)],
        ]


class _AimPrompt(Prompt):
    def __init__(self, parent: Prompt, card: str, targets: list[str]) -> None:
        context = parent.context
        super().__init__(context, "aim", parent, card=context.name(card))
        self.subject = card
        self.marks.light({each: context.to_choose(Choice("play", card, each)) for each in targets})
