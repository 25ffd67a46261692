"""Picking an attack's leader and target, in either order, with the chance of each."""

from collections.abc import Sequence

from game.content.text import say
from game.rules.core import sums
from game.rules.core.decisions import Choice, Reason
from game.rules.inwo import attack_strength, attacks
from game.rules.inwo.rivals import targets
from game.rules.inwo.survey import Survey
from game.rules.inwo.vocabulary import AttackKind
from game.ui import theme
from game.ui.widgets import Button
from scenes.table.inwo.prompts.base import Prompt, PromptContext
from scenes.table.inwo.prompts.odds import Odds, odds_of, odds_tag
from scenes.table.inwo.rivals.prompts.base import SeatedPrompt
from scenes.table.marks import Mark, barred, lit
from scenes.table.wording import percent


def in_sight(context: PromptContext) -> list[str]:
    """The targets that everybody who is looking may know of."""
    hidden = () if context.shows_hand else context.view.hidden(context.player.waiting)
    return [card for card in targets.in_range(context.view, context.seat) if card not in hidden]


def leaders(context: PromptContext) -> list[str]:
    offers = (each for each in context.decision.choices if each.verb in ("lead", "attack"))
    return list(dict.fromkeys(each.card for each in offers))


def best_odds(context: PromptContext, kind: AttackKind, target: str) -> Odds | None:
    """Those of the leader that is strongest alone."""
    survey = Survey(context.view)
    offers = [
        o for o in targets.attack_offers(survey, leaders(context), [target]) if o.option == kind
    ]
    best = max(
        offers,
        key=lambda o: attack_strength.needed(survey, attacks.of_choice(survey, o)),
        default=None,
    )
    return odds_of(survey, best) if best else None


def _mark(
    context: PromptContext, kind: AttackKind, leader: str, target: str, *, aided: bool = True
) -> Mark:
    survey, offer = Survey(context.view), Choice("attack", leader, target, kind)
    refusal = targets.attack_refusal(survey, kind, leader, target)
    if refusal or leader not in leaders(context):
        return barred(context.why(refusal or Reason("no_token", leader)))
    steps = (offer,) if context.decision.allows(offer) else (Choice("lead", leader), offer)
    bare = attack_strength.needed(survey, attacks.of_choice(survey, offer))
    tag = odds_tag(context, odds_of(survey, offer)) if aided else percent(bare)
    colour = theme.GREEN if kind == "control" else theme.RED
    return lit(context.to_choose(*steps), colour if aided or sums.chance(bare) else "", tag)


def _other(kind: AttackKind) -> AttackKind:
    return "destroy" if kind == "control" else "control"


class PickLeadPrompt(SeatedPrompt):
    selection = True

    def __init__(
        self,
        context: PromptContext,
        parent: Prompt | None,
        kind: AttackKind,
        target: str,
    ) -> None:
        super().__init__(context, f"pick_lead.{kind}", parent, card=context.name(target))
        self.subject, self._kind = target, kind
        for card in context.player.structure.nodes:
            self.marks.cards[card] = _mark(context, kind, card, target)
        able = [card for card, mark in self.marks.cards.items() if mark.action]
        self.marks.focus_first(able)
        if not able:
            ready = leaders(context)
            why = self.marks.cards[ready[0]].tip if ready else context.say("inwo_table.no_tokens")
            self.instruction = context.say("prompts.no_lead", why=why)
        self.marks.cards[target] = Mark(
            self.back, theme.GOLD, say("table.tag.target"), on_grab=lambda: None
        )

    def buttons(self) -> Sequence[Sequence[Button]]:
        context, other, handle = self.context, _other(self._kind), Choice("handle", self.subject)
        if self.subject in context.player.waiting:
            more = [self.button("handle", context.to_choose(handle))] * context.decision.allows(
                handle
            )
            return [[self.back_button(), *more]]
        switch = context.to_show(PickLeadPrompt, context, self.parent, other, self.subject)
        return [[self.back_button(), self.button(f"{other}_instead", switch, hotkey=other[0])]]


def mark_targets(prompt: SeatedPrompt, kind: AttackKind, leader: str) -> list[str]:
    """Light up what a leader can attack, in every structure, and return those cards."""
    context, found = prompt.context, []
    for card in in_sight(context):
        if kind == "destroy" or card not in context.player.structure:
            mark = _mark(context, kind, leader, card, aided=False)
            prompt.marks.cards[card] = mark
            found += [card] * bool(mark.action)
    return found


def browse_targets(prompt: SeatedPrompt, kind: AttackKind, cards: list[str]) -> None:
    """The likeliest first."""
    context, survey = prompt.context, Survey(prompt.context.view)
    odds = {card: odds_of(survey, Choice("attack", prompt.subject, card, kind)) for card in cards}
    ranked = sorted(cards, key=lambda card: (-sums.chance(odds[card].aided), -odds[card].bare))

    def attack(card: str) -> None:
        if action := prompt.marks.cards[card].action:
            action()

    heading = (
        say("inwo_table.targets.title"),
        say("inwo_table.targets.note", card=context.name(prompt.subject)),
    )
    context.browse(heading, ranked, attack, None, lambda card: odds_tag(context, odds[card]))


class PickTargetPrompt(SeatedPrompt):
    selection = True

    def __init__(
        self,
        context: PromptContext,
        parent: Prompt | None,
        kind: AttackKind,
        leader: str,
    ) -> None:
        super().__init__(context, f"aim.{kind}", parent, card=context.name(leader))
        self.subject, self._kind = leader, kind
        self._targets = mark_targets(self, kind, leader)
        self.marks.cards[leader] = Mark(self.back, theme.GOLD, say("table.tag.lead"))

    def buttons(self) -> Sequence[Sequence[Button]]:
        context, other = self.context, _other(self._kind)
        switch = context.to_show(PickTargetPrompt, context, self.parent, other, self.subject)
        none = None if self._targets else Reason("nothing_to_destroy")
        return [
            [
                self.button(
                    "targets", lambda: browse_targets(self, self._kind, self._targets), none, "t"
                )
            ],
            [self.back_button(), self.button(f"{other}_instead", switch, hotkey=other[0])],
        ]
