"""One of a seat's own cards is selected: everything that it can do now."""

from collections.abc import Sequence

from game.content.text import say
from game.rules.core import branches
from game.rules.core.decisions import Choice
from game.rules.core.verbs import Verb
from game.rules.inwo import moving, relief
from game.rules.inwo.rivals import main_phase
from game.rules.inwo.rivals.beginning import HIDDEN, takeover_refusal
from game.rules.inwo.survey import Survey
from game.ui import theme
from game.ui.widgets import Button
from scenes.table.inwo.prompts import plays
from scenes.table.inwo.prompts.base import CardChoicePrompt, Prompt
from scenes.table.inwo.rivals.prompts import aiming
from scenes.table.inwo.rivals.prompts.base import Rows, SeatedPrompt
from scenes.table.marks import Mark, Slot
from scenes.table.prompts.placing import MovePrompt

# The verbs of what a card can do that is worth pointing out, each with its tag.
_TAGGED: dict[Verb, str] = {
    "play": "usable",
    "relief": "relief",
    "cure": "cure",
    "bring_out": "bring_out",
}


def mark_own_cards(
    prompt: SeatedPrompt, home: SeatedPrompt, lit_up: Sequence[Choice] | None = None
) -> None:
    """Let each card be selected that has no other use in this prompt."""
    context, player = prompt.context, prompt.context.player
    offers = [each for each in context.decision.choices if each.verb in _TAGGED]
    tags = {each.card: _TAGGED[each.verb] for each in (offers if lit_up is None else lit_up)}
    tags |= {
        o.card: "link" for o in context.decision.offers("link") if o.card not in context.view.links
    }
    held = (*player.plots, *player.waiting, *player.stash) if context.shows_hand else ()
    in_play = () if context.view.attack else player.in_play
    for card in (*in_play, *held, *(each.card for each in offers)):
        mark = prompt.marks.cards.get(card, Mark())
        if not mark.action:
            select = context.to_show(CardPrompt, home, card)
            tag = (
                say(f"inwo_table.tag.{tags[card]}")
                if card in tags and card not in player.plots
                else ""
            )
            halo = theme.GREEN if card in tags else mark.halo
            chip = select if card in aiming.leaders(context) else None
            prompt.marks.cards[card] = Mark(
                select, halo, mark.tag or tag, on_grab=select, on_grab_chip=chip
            )


def _move_slots(prompt: Prompt, card: str) -> list[Slot]:
    context, move = prompt.context, Choice("move", card)
    arrows = moving.affordable(context.view, card)
    return [
        context.slot(arrow, context.to_choose(move, branches.placement(card, arrow)))
        for arrow in arrows
    ]


class CardPrompt(SeatedPrompt):
    selection = True

    def __init__(self, home: SeatedPrompt, card: str) -> None:
        context = home.context
        context.hot_seat.clocks.patience = None
        self._leads = card in aiming.leaders(context)
        super().__init__(
            context,
            f"selected.{'lead' if self._leads else 'idle'}",
            home,
            card=context.name(card),
        )
        self.subject = card
        self.looks_at = context.animator.board.tableau.focus if not self._leads else None
        self._targets = aiming.mark_targets(self, "control", card) if self._leads else []
        mark_own_cards(self, home)
        self.marks.cards[card] = Mark(
            self.back, theme.GOLD, on_grab=lambda: None, on_grab_chip=lambda: None
        )
        usable = context.view.card(card).kind == "plot" or card in context.player.in_play
        self._rows = [
            *(plays.play_buttons(self, card) if usable or plays.offers_of(context, card) else []),
            *self._deeds(),
        ]
        if card in context.player.plots and not plays.offers_of(context, card):
            self.instruction = plays.why_not(context, card) or context.say(self._idle_key())

    def _idle_key(self) -> str:
        printed = self.context.view.card(self.subject)
        sort = (
            "illuminati" if printed.kind == "illuminati" else "goal" if printed.goals else "other"
        )
        return f"inwo.held_card.{sort}"

    def _offered(self, verb: Verb) -> list[Choice]:
        return [each for each in self.context.decision.offers(verb) if each.card == self.subject]

    def _deeds(self) -> Rows:
        context, card = self.context, self.subject
        rows = [self._entrances(), self._attacks(), self._remedies(), self._arrangements()]
        more = [self.button("handle", context.to_choose(each)) for each in self._offered("handle")]
        if card in context.player.in_play:
            more = [each._replace(label=say("inwo.drop_token")) for each in more]
        return [*filter(None, rows), [self.back_button(), *more]]

    def _entrances(self) -> list[Button]:
        context, card, kind = self.context, self.subject, self.context.decision.kind
        found = [
            self.button(
                "stash" if each.option == HIDDEN else each.verb,
                context.to_choose(each),
                hotkey="t" * (not each.option),
            )
            for each in (*self._offered("bring_out"), *self._offered("take_over"))
        ]
        if found or card not in (*context.player.waiting, *context.view.uncontrolled):
            return found
        refusal = takeover_refusal(Survey(context.view), card, context.seat)
        if kind == "turn" and context.view.card(card).kind == "resource":
            refusal = refusal or main_phase.once_a_turn_refusal(context.view, "brought_out")
            return [self.button("bring_out", self.back, refusal)] if refusal else []
        return (
            [self.button("take_over", self.back, refusal)] if kind == "takeover" and refusal else []
        )

    def _attacks(self) -> list[Button]:
        context = self.context
        if not self._leads:
            return []
        destroy = context.to_show(aiming.PickTargetPrompt, context, self, "destroy", self.subject)
        every = [
            self.button(
                "targets", lambda: aiming.browse_targets(self, "control", self._targets), hotkey="t"
            )
        ]
        return [*(every if self._targets else []), self.button("destroy", destroy, hotkey="d")]

    def _remedies(self) -> list[Button]:
        context, card = self.context, self.subject
        found = [self.button("cure", context.to_choose(each)) for each in self._offered("cure")]
        if card in context.view.devastated:
            offer = Choice("relief", card)
            refusal = relief.refusal(Survey(context.view), card, context.seat)
            if refusal or context.decision.allows(offer):
                due = relief.due(context.view, card)
                found.append(
                    self.button("relief", context.to_choose(offer), refusal, "r", amount=due)
                )
        return found

    def _arrangements(self) -> list[Button]:
        context, card, found = self.context, self.subject, []
        links = {each.target: each for each in self._offered("link")}
        if unlink := links.pop("", None):
            found.append(self.button("unlink", context.to_choose(unlink)))
        if links:
            found.append(self.button("link", lambda: self._show_hosts(links), hotkey="i"))
        if self._offered("move"):
            found.append(
                self.button(
                    "move", context.to_show(MovePrompt, self, card, _move_slots), hotkey="m"
                )
            )
        return found

    def _show_hosts(self, links: dict[str, Choice]) -> None:
        context = self.context
        prompt = CardChoicePrompt(context, "link_to", links, self, card=context.name(self.subject))
        context.show(prompt)
        prompt.opened()

    def buttons(self) -> Sequence[Sequence[Button]]:
        return self._rows
