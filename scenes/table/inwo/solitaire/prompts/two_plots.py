"""Picking one of two Plots, with both Targets and their odds in sight."""

from collections.abc import Sequence

from game.gate.inwo import plot_picks
from game.ui import theme
from game.ui.widgets import Button
from scenes.table.inwo.prompts.base import Prompt, PromptContext
from scenes.table.inwo.prompts.selection import mark_own_cards
from scenes.table.marks import Mark, lit


class TwoPlotsPrompt(Prompt):
    def __init__(self, context: PromptContext) -> None:
        super().__init__(context, "two_plots")
        view, say = context.view, context.say
        self._advised = plot_picks.advised(view, context.decision)
        odds, notes = plot_picks.best_odds(view), []
        for target, chance in odds.items():
            self.marks.cards[target] = Mark(
                tag=say("solitaire.tag.at_best", chance=f"{chance:.0%}")
            )
        for offer in context.decision.choices:
            tag = ""
            if lift := plot_picks.lift(view, offer.card, odds):
                tag = say("solitaire.tag.helps")
                names = {"card": context.name(offer.card), "target": context.name(lift.target)}
                notes.append(say("solitaire.plan.lifts", chance=f"{lift.odds:.0%}", **names))
            self.marks.cards[offer.card] = lit(context.to_choose(offer), theme.GREEN, tag)
        self.note = " ".join(notes) or self.note
        mark_own_cards(self, self, ())

    def buttons(self) -> Sequence[Sequence[Button]]:
        context, rows = self.context, []
        for offer in sorted(context.decision.choices, key=lambda each: each == self._advised):
            button = self.button(
                "take_one", context.to_choose(offer), card=context.name(offer.card)
            )
            rows.append([button._replace(key=f"take.{offer.card}", primary=offer == self._advised)])
        return rows
