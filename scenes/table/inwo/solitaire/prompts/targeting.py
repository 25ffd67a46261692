"""Lights up the attacks that can be made, with the chance of each."""

from collections.abc import Sequence

from game.rules.core import sums
from game.rules.core.decisions import Choice
from game.rules.inwo.solitaire import targets
from game.rules.inwo.survey import Survey
from game.rules.inwo.vocabulary import AttackKind
from game.ui import theme
from game.ui.widgets import Button
from scenes.table.inwo.prompts.base import Prompt, PromptContext
from scenes.table.inwo.prompts.odds import Odds, odds_of, odds_tag
from scenes.table.marks import Mark, barred, lit


def best_attack(context: PromptContext, kind: AttackKind, target: str) -> Odds | None:
    survey = Survey(context.view)
    offers = (
        o for o in context.decision.offers("attack") if (o.target, o.option) == (target, kind)
    )

    def merit(odds: Odds) -> tuple[float, int, bool]:
        """The Illuminati's token comes back by itself, so it is the cheapest to spend."""
        return (
            sums.chance(odds.aided),
            -len(odds.aid),
            odds.offer.card == context.view.active.illuminati,
        )

    return max((odds_of(survey, offer) for offer in offers), key=merit, default=None)


def attack_mark(context: PromptContext, kind: AttackKind, leader: str, target: str) -> Mark:
    survey, offer = Survey(context.view), Choice("attack", leader, target, kind)
    if not context.decision.allows(offer):
        return barred(context.why(targets.attack_refusal(survey, kind, leader, target)))
    tag = odds_tag(context, odds_of(survey, offer))
    return lit(context.to_choose(offer), theme.GREEN if kind == "control" else theme.RED, tag)


def loose_groups(context: PromptContext) -> list[str]:
    view = context.view
    return [card for card in view.in_hand(view.turn.seat) if view.card(card).kind == "group"]


class PickTargetPrompt(Prompt):
    selection = True

    def __init__(self, parent: Prompt, leader: str) -> None:
        context = parent.context
        super().__init__(context, "pick_target.destroy", parent, card=context.name(leader))
        self.subject = leader
        for card in (*loose_groups(context), *context.view.active.structure.groups):
            self.marks.cards[card] = attack_mark(context, "destroy", leader, card)
        self.marks.cards[leader] = Mark(self.back, theme.GOLD, context.say("table.tag.lead"))
        self.marks.focus_first([card for card, mark in self.marks.cards.items() if mark.on_drop])


class PickLeadPrompt(Prompt):
    selection = True

    def __init__(self, parent: Prompt, kind: AttackKind, target: str) -> None:
        context = parent.context
        super().__init__(context, f"pick_lead.{kind}", parent, card=context.name(target))
        self.subject, self._kind = target, kind
        for card in context.view.active.structure.nodes:
            self.marks.cards[card] = attack_mark(context, kind, card, target)
        leaders = [card for card, mark in self.marks.cards.items() if mark.action]
        self.marks.focus_first(leaders)
        if not leaders:
            self.instruction = context.say(
                "prompts.no_lead", why=no_attack_why(context, kind, target)
            )
        self.marks.cards[target] = Mark(
            self.back, theme.GOLD, context.say("table.tag.target"), on_grab=lambda: None
        )

    def buttons(self) -> Sequence[Sequence[Button]]:
        other = "destroy" if self._kind == "control" else "control"
        switch = self.context.to_show(PickLeadPrompt, self.parent, other, self.subject)
        return [[self.back_button(), self.button(f"{other}_instead", switch, hotkey=other[0])]]


def no_attack_why(context: PromptContext, kind: AttackKind, target: str) -> str:
    """What stops a card that has a token, if there is one."""
    view = context.view
    ready = [card for card in view.active.structure.nodes if card in view.tokens]
    if not ready:
        return context.say("inwo_table.no_tokens")
    return context.why(targets.attack_refusal(Survey(view), kind, ready[0], target))
