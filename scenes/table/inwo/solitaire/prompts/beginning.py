"""Placing a token, drawing, and dealing with the Plot that turns up."""

from collections.abc import Sequence
from functools import cached_property

from game.content.inwo.card_text import goal_text, sentence
from game.gate.inwo import suggestions
from game.gate.inwo.obvious import has_room_for_a_plot
from game.rules.core.decisions import DONE, Choice
from game.rules.inwo import attack_strength, hands, tokens
from game.rules.inwo.solitaire import plots
from game.rules.inwo.survey import Survey
from game.ui import theme
from game.ui.canvas import Column
from game.ui.spots import Action
from game.ui.widgets import Button, Widgets
from scenes.table.inwo.prompts import plays
from scenes.table.inwo.prompts.base import SUPPLY, CardChoicePrompt, Prompt, PromptContext, by_card
from scenes.table.inwo.prompts.selection import mark_own_cards, shortcuts_for
from scenes.table.inwo.solitaire.prompts.two_plots import goals_in_words
from scenes.table.marks import Mark, barred


class TokenPrompt(CardChoicePrompt):
    def __init__(self, context: PromptContext) -> None:
        source, survey = context.decision.card, Survey(context.view)
        key = "proceeds" if source else "token"
        super().__init__(context, key, by_card(context.decision.choices), card=context.name(source))
        for card in context.view.active.in_play[1:]:
            self.marks.cards.setdefault(
                card, barred(context.why(tokens.room_refusal(survey, card)))
            )
        self.marks.cards[SUPPLY] = Mark(on_grab_chip=lambda: None)


class PlotPrompt(Prompt):
    """With a full hand, one pick says which of the Plots is to go."""

    def __init__(self, context: PromptContext) -> None:
        card, view = context.decision.card, context.view
        full = not has_room_for_a_plot(view, context.seat)
        key = "now" if plays.offers_of(context, card) else "later"
        if view.card(card).needs_rival:
            key = "idle"
        super().__init__(context, f"plot.{'full' if full else key}", card=context.name(card))
        self.subject = card
        self._discards = self._ways_to_make_room() if full else {}
        self._plays = plays.play_buttons(self, card) if key == "now" else []
        self.marks.cards[card] = Mark(halo=theme.GOLD)
        if full:
            tag = context.say("inwo_table.tag.pay_cards")
            for plot, discard in self._discards.items():
                self.marks.cards[plot] = Mark(discard, theme.RED, tag)
            others = [each for each in context.decision.offers("play") if each.card != card]
            self._plays += shortcuts_for(self, others)
        mark_own_cards(self, self, ())

    def _ways_to_make_room(self) -> dict[str, Action]:
        context, card = self.context, self.subject
        swaps = {
            held: context.to_choose_what_fits(Choice("keep", card), Choice("discard", held))
            for held in hands.counted(Survey(context.view), context.seat)
        }
        return swaps | {card: context.to_choose(Choice("discard", card))}

    def buttons(self) -> Sequence[Sequence[Button]]:
        return [*self._plays, self._last_row]

    @cached_property
    def _last_row(self) -> list[Button]:
        context, choose, card = self.context, self.context.to_choose, self.subject
        if self._discards:
            was_picked = context.view.options.choices
            spare = [each for each in self._discards if not (was_picked and each == card)]
            worst = suggestions.least_useful(context.view, spare or [card])
            name = context.name(worst)
            return [self.main_button("make_room", self._discards[worst], "d", card=name)]
        discard = self.button("discard", choose(Choice("discard", card)), hotkey="d")
        keep = self.main_button("keep", choose(Choice("keep", card)), "k")
        return [discard, keep]


class GoalPrompt(Prompt):
    def __init__(self, context: PromptContext) -> None:
        self._offers, card = context.decision.offers("adopt"), context.decision.card
        super().__init__(
            context, "goal_swap" if self._offers[0].target else "goal_card", card=context.name(card)
        )
        self.subject, self.note = card, goals_in_words(context, card)
        self.marks.cards[card] = Mark(halo=theme.GOLD)

    def _swap(self, offer: Choice) -> Button:
        context = self.context
        tip = " ".join(sentence(goal_text(goal)) for goal in context.view.card(offer.target).goals)
        label = context.say("solitaire.swap_goal", card=context.name(offer.target))
        return Button(f"adopt.{offer.target}", label, context.to_choose(offer), tip)

    def buttons(self) -> Sequence[Sequence[Button]]:
        choose = self.context.to_choose
        discard = self.button("discard", choose(Choice("discard", self.subject)), hotkey="d")
        if self._offers[0].target:
            return [
                *([self._swap(offer)] for offer in self._offers),
                [discard._replace(primary=not self.context.view.options.choices)],
            ]
        return [[discard, self.main_button("adopt", choose(self._offers[0]))]]

    def draw_controls(self, ui: Widgets, column: Column) -> None:
        super().draw_controls(ui, column)
        if self._offers[0].target:
            ui.spots.first_stop = self._swap(self._offers[0]).key


def victim_prompt(context: PromptContext) -> Prompt:
    plot = context.decision.card

    def odds(card: str) -> str:
        trial = plots.preview(context.view, plot, card)
        needed = attack_strength.needed(Survey(trial), trial.current_attack)
        return context.say("solitaire.tag.risk", chance=context.animator.words.percent(needed))

    prompt = CardChoicePrompt(
        context, "victim", by_card(context.decision.choices), None, odds, card=context.name(plot)
    )
    prompt.marks.cards = {
        card: mark._replace(halo=theme.RED) for card, mark in prompt.marks.cards.items()
    }
    prompt.subject = plot
    if "Disaster" in context.view.card(plot).tags:
        prompt.instruction += context.say("solitaire.loses_token")
    return prompt


def discard_prompt(context: PromptContext) -> Prompt:
    return CardChoicePrompt(context, context.decision.kind, by_card(context.decision.choices))


class DrawPrompt(Prompt):
    def __init__(self, context: PromptContext) -> None:
        offers = context.decision.offers("draw")
        deck = offers[0].option if len(offers) == 1 else "either"
        super().__init__(context, f"draw.{deck}", card=context.name(context.decision.card))
        self.subject = context.decision.card

    def buttons(self) -> Sequence[Sequence[Button]]:
        context = self.context
        draws = [
            self.button(f"draw_{offer.option}", context.to_choose(offer), hotkey=offer.option[0])
            for offer in context.decision.offers("draw")
        ]
        decline = self.button("no_thanks", context.to_choose(DONE), hotkey="n")
        return [*([each] for each in draws[1:]), [decline, draws[0]._replace(primary=True)]]
