"""Picking an attack's leader and target, in either order, with the chance of each."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from game.content.text import say
from game.rules.core import sums
from game.rules.core.decisions import Choice, Reason
from game.rules.inwo import attack_strength, attacks
from game.rules.inwo.rivals import targets as rival_targets
from game.rules.inwo.solitaire import foresight
from game.rules.inwo.solitaire import targets as lone_targets
from game.rules.inwo.survey import Survey
from game.rules.inwo.vocabulary import AttackKind
from game.ui import theme
from game.ui.widgets import Button
from scenes.table.inwo.prompts.base import Prompt, PromptContext
from scenes.table.marks import Mark, barred, lit


class Odds(NamedTuple):
    """An attack's total with all the aid to be had, and with none."""

    aided: int
    bare: int
    offer: Choice
    aid: tuple[Choice, ...]


def odds_of(survey: Survey, offer: Choice) -> Odds:
    attack = attacks.of_choice(survey, offer)
    aided = foresight.with_all_aid(survey, attack)
    bare = attack_strength.needed(survey, attack)
    needed = bare if aided is attack else attack_strength.needed(survey, aided)
    return Odds(needed, bare, offer, tuple(Choice("aid", card) for card in aided.on_side("aid")))


def _odds_tag(context: PromptContext, odds: Odds) -> str:
    percent = context.animator.words.percent
    bare, aided = percent(odds.bare), percent(odds.aided)
    return bare if bare == aided else context.say("inwo_table.tag.with_aid", bare=bare, aided=aided)


def attack_refusal(survey: Survey, kind: AttackKind, leader: str, target: str) -> Reason | None:
    rules = lone_targets if survey.state.solo else rival_targets
    refusal: Reason | None = rules.attack_refusal(survey, kind, leader, target)
    return refusal


def in_sight(context: PromptContext) -> list[str]:
    """The Groups to attack that everybody who is looking may know of."""
    view = context.view
    turned_up = [card for card in view.targets if view.card(card).kind == "group"]
    hidden = () if context.shows_hand else view.hidden(context.player.waiting)
    in_range = (*turned_up, *rival_targets.in_range(view, context.seat))
    return [card for card in dict.fromkeys(in_range) if card not in hidden]


def loose_groups(context: PromptContext) -> list[str]:
    return [card for card in in_sight(context) if not context.view.structure_of(card)]


def leaders(context: PromptContext) -> list[str]:
    offers = (each for each in context.decision.choices if each.verb in ("lead", "attack"))
    return list(dict.fromkeys(each.card for each in offers))


def why_nobody_leads(context: PromptContext, kind: AttackKind, target: str) -> str:
    """What stops a card that has a token, if there is one."""
    ready = [card for card in context.player.structure.nodes if card in context.view.tokens]
    if not ready:
        return say("inwo_table.no_tokens")
    return _attack_mark(context, kind, ready[0], target).tip


def _attack_mark(
    context: PromptContext, kind: AttackKind, leader: str, target: str, *, aided: bool = True
) -> Mark:
    survey, offer = Survey(context.view), Choice("attack", leader, target, kind)
    refusal = attack_refusal(survey, kind, leader, target)
    if refusal or leader not in leaders(context):
        return barred(context.why(refusal or Reason("no_token", leader)))
    steps = (offer,) if context.decision.allows(offer) else (Choice("lead", leader), offer)
    attack, halo = context.to_choose(*steps), theme.GREEN if kind == "control" else theme.RED
    if aided:
        return lit(attack, halo, _odds_tag(context, odds_of(survey, offer)))
    bare = attack_strength.needed(survey, attacks.of_choice(survey, offer))
    return lit(attack, halo if sums.chance(bare) else "", context.animator.words.percent(bare))


def mark_targets(prompt: Prompt, kind: AttackKind, leader: str) -> list[str]:
    """Light up what a leader can attack, in every structure, and return those cards."""
    context, found = prompt.context, []
    for card in in_sight(context):
        if kind == "destroy" or card not in context.player.structure:
            # Among rivals there are too many targets to work out the aid against each.
            mark = _attack_mark(context, kind, leader, card, aided=context.view.solo)
            prompt.marks.cards[card] = mark
            if mark.action:
                found.append(card)
    prompt.marks.focus_first(found)
    return found


def targets_buttons(prompt: Prompt, kind: AttackKind, cards: list[str]) -> list[Button]:
    """Lays out the targets of the prompt's subject. A lone player sees them all as it is."""
    if prompt.context.view.solo:
        return []
    none = None if cards else Reason("nothing_to_destroy")
    return [prompt.button("targets", partial(_browse_targets, prompt, kind, cards), none, "t")]


def _browse_targets(prompt: Prompt, kind: AttackKind, cards: list[str]) -> None:
    """The likeliest first."""
    context, survey, leader = prompt.context, Survey(prompt.context.view), prompt.subject
    odds = {card: odds_of(survey, Choice("attack", leader, card, kind)) for card in cards}
    ranked = sorted(cards, key=lambda card: (-sums.chance(odds[card].aided), -odds[card].bare))

    def attack(card: str) -> None:
        if action := prompt.marks.cards[card].action:
            action()

    note = say("inwo_table.targets.note", card=context.name(leader))
    heading = (say("inwo_table.targets.title"), note)
    context.browse(heading, ranked, attack, None, lambda card: _odds_tag(context, odds[card]))


class _PickPrompt(Prompt):
    """One party to an attack is chosen, and the other is asked for."""

    selection = True
    _key: str

    def __init__(
        self, context: PromptContext, parent: Prompt | None, kind: AttackKind, card: str
    ) -> None:
        super().__init__(context, f"{self._key}.{kind}", parent, card=context.name(card))
        self.subject, self._kind = card, kind
        self._mark_cards()

    def _mark_cards(self) -> None:
        """Light up the cards that could be the other party."""

    def _switch_button(self) -> Button:
        other = "destroy" if self._kind == "control" else "control"
        switch = self.context.to_show(type(self), self.context, self.parent, other, self.subject)
        return self.button(f"{other}_instead", switch, hotkey=other[0])


class PickLeadPrompt(_PickPrompt):
    _key = "pick_lead"

    def _mark_cards(self) -> None:
        context, target = self.context, self.subject
        for card in context.player.structure.nodes:
            self.marks.cards[card] = _attack_mark(context, self._kind, card, target)
        able = [card for card, mark in self.marks.cards.items() if mark.action]
        self.marks.focus_first(able)
        if not able:
            why = why_nobody_leads(context, self._kind, target)
            self.instruction = context.say("prompts.no_lead", why=why)
        self.marks.cards[target] = Mark(
            self.back, theme.GOLD, say("table.tag.target"), on_grab=lambda: None
        )

    def buttons(self) -> Sequence[Sequence[Button]]:
        context, handle, row = self.context, Choice("handle", self.subject), [self.back_button()]
        if self.subject not in context.player.waiting:
            row.append(self._switch_button())
        elif context.decision.allows(handle):
            row.append(self.button("handle", context.to_choose(handle)))
        return [row]


class PickTargetPrompt(_PickPrompt):
    _key = "pick_target"

    def _mark_cards(self) -> None:
        self._targets = mark_targets(self, self._kind, self.subject)
        self.marks.cards[self.subject] = Mark(self.back, theme.GOLD, say("table.tag.lead"))

    def buttons(self) -> Sequence[Sequence[Button]]:
        every = targets_buttons(self, self._kind, self._targets)
        return [row for row in (every, [self.back_button(), self._switch_button()]) if row]
