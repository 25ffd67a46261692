"""Picking one of two Plots, with both Targets and their odds in sight. Neither is suggested."""

from collections.abc import Sequence

from game.content.inwo.selector_gist import many_of, one_of
from game.content.text import listing, say
from game.gate.inwo import plot_picks
from game.gate.inwo.obvious import has_room_for_a_plot
from game.rules.core.decisions import Choice
from game.ui import theme
from game.ui.canvas import Column
from game.ui.spots import Action
from game.ui.widgets import Button, Widgets
from scenes.table.inwo.prompts.base import Prompt, PromptContext
from scenes.table.inwo.prompts.selection import mark_own_cards
from scenes.table.inwo.solitaire.prompts.pair_panel import draw_pair
from scenes.table.marks import Mark, lit

_MOST_NAMED = 2


class TwoPlotsPrompt(Prompt):
    def __init__(self, context: PromptContext) -> None:
        super().__init__(context, "two_plots")
        best = plot_picks.best_attacks(context.view)
        for target, attack in best.items():
            self.marks.cards[target] = Mark(tag=_price_tag(attack))
        self.facts: dict[str, str] = {}
        self._picks = {offer.card: self._to_take(offer) for offer in context.decision.choices}
        for plot, pick in self._picks.items():
            tag, self.facts[plot] = "", _use_in_words(context, plot)
            if lift := plot_picks.lift(context.view, plot, best):
                tag, target = say("solitaire.tag.helps"), context.name(lift.target)
                told = say("solitaire.fit.lifts", chance=f"{lift.odds:.0%}", target=target)
                self.facts[plot] = f"{told} {self.facts[plot]}"
            self.marks.cards[plot] = lit(pick, theme.GREEN, tag)
        mark_own_cards(self, self, ())

    def _to_take(self, offer: Choice) -> Action:
        """To pick a card is to keep it, if there is room."""
        context = self.context
        if context.view.card(offer.card).goals:
            return context.to_choose_what_fits(offer, Choice("adopt", offer.card))
        if has_room_for_a_plot(context.view, context.seat):
            return context.to_choose_what_fits(offer, Choice("keep", offer.card))
        return context.to_choose(offer)

    def buttons(self) -> Sequence[Sequence[Button]]:
        name = self.context.name
        return [
            [self.button("take_one", pick, card=name(plot))._replace(key=f"take.{plot}")]
            for plot, pick in self._picks.items()
        ]

    def draw(self, ui: Widgets, column: Column) -> None:
        draw_pair(ui, column, self, self.facts)


def goals_in_words(context: PromptContext, goal_card: str) -> str:
    """How near a new Goal would be, beside those that it could replace."""
    sentences = []
    for each in plot_picks.goals_compared(context.view, goal_card):
        score = listing([f"{count.have}/{count.need}" for count in each.counts], "and")
        key = "new_goal" if each.card == goal_card else "held_goal"
        sentences.append(say(f"solitaire.fit.{key}", card=context.name(each.card), score=score))
    return " ".join(sentences)


def _price_tag(attack: plot_picks.BestAttack) -> str:
    key = "best_with_plot" if attack.needs_plot else "best" if attack.odds else "at_best"
    tokens = say("gate.whole.tokens", amount=attack.tokens)
    if attack.slack:
        tokens = say("gate.whole.slack", amount=attack.slack)
        if attack.tokens > attack.slack and not attack.needs_plot:
            tokens = say("duel.tokens_and_plot", cost=tokens)
    return say(f"solitaire.tag.{key}", chance=f"{attack.odds:.0%}", tokens=tokens)


def _first_few(names: list[str]) -> str:
    named = names[:_MOST_NAMED]
    if others := len(names) - len(named):
        named.append(say("solitaire.fit.others", amount=others))
    return listing(named, "and")


def _order_in_words(context: PromptContext, order: str) -> str:
    replaced, powers = plot_picks.order_change(context.view, order)
    changes = [
        say("solitaire.fit.power", card=context.name(card), before=before, after=after)
        for card, (before, after) in powers.items()
    ]
    told = say("solitaire.fit.idle_order")
    if changes:
        told = say("solitaire.fit.order", changes=_first_few(changes))
    return (
        say("solitaire.fit.replaces", card=context.name(replaced), told=told) if replaced else told
    )


def _use_in_words(context: PromptContext, plot: str) -> str:
    card = context.view.card(plot)
    if card.goals:
        return goals_in_words(context, plot)
    if card.colour:
        return _order_in_words(context, plot)
    if fitting := plot_picks.fits(context.view, plot):
        return say("solitaire.fit.cards", cards=_first_few([context.name(c) for c in fitting]))
    if wanted := plot_picks.wanted(card):
        return say("solitaire.fit.waits", sort=one_of(wanted))
    if payer := plot_picks.paying_sort(card):
        return say("solitaire.fit.paid_by", sort=many_of(payer))
    return say("solitaire.fit.no_card")
