"""One of a seat's own cards is selected: everything that it can do now."""

from collections.abc import Sequence

from game.content.text import say
from game.rules.core import branches
from game.rules.core.decisions import Choice
from game.rules.inwo import moving, relief
from game.rules.inwo.rivals import main_phase
from game.rules.inwo.rivals.beginning import HIDDEN, takeover_refusal
from game.rules.inwo.survey import Survey
from game.ui import theme
from game.ui.widgets import Button
from scenes.table.cabal.prompts import aiming
from scenes.table.cabal.prompts.base import Rows, SeatedPrompt
from scenes.table.inwo.prompts import plays
from scenes.table.inwo.prompts.base import CardChoicePrompt, Prompt
from scenes.table.marks import Mark, Slot
from scenes.table.prompts.placing import MovePrompt

# The verbs of what a card can do that is worth pointing out, each with its tag.
_TAGGED = {"play": "usable", "relief": "relief", "cure": "cure", "bring_out": "bring_out"}


def mark_own_cards(
    prompt: SeatedPrompt, home: SeatedPrompt, lit_up: Sequence[Choice] | None = None
) -> None:
    """Let each card be selected that has no other use in this prompt."""
    desk, player = prompt.desk, prompt.desk.player
    offers = [each for each in desk.decision.choices if each.verb in _TAGGED]
    tags = {each.card: _TAGGED[each.verb] for each in (offers if lit_up is None else lit_up)}
    tags |= {o.card: "link" for o in desk.decision.offers("link") if o.card not in desk.view.links}
    held = (
        (*player.plots, *player.waiting, *player.stash) if prompt.host.shows_hand(desk.seat) else ()
    )
    in_play = () if desk.view.attack else player.in_play
    for card in (*in_play, *held, *(each.card for each in offers)):
        mark = prompt.marks.cards.get(card, Mark())
        if not mark.action:
            select = desk.to_show(CardPrompt, home, card)
            tag = (
                say(f"cabal.tag.{tags[card]}") if card in tags and card not in player.plots else ""
            )
            halo = theme.GREEN if card in tags else mark.halo
            chip = select if card in aiming.leaders(desk) else None
            prompt.marks.cards[card] = Mark(
                select, halo, mark.tag or tag, on_grab=select, on_grab_chip=chip
            )


def _move_slots(prompt: Prompt, card: str) -> list[Slot]:
    desk, move = prompt.desk, Choice("move", card)
    arrows = moving.affordable(desk.view, card)
    return [
        desk.slot(arrow, desk.to_choose(move, branches.placement(card, arrow))) for arrow in arrows
    ]


class CardPrompt(SeatedPrompt):
    selection = True

    def __init__(self, home: SeatedPrompt, card: str) -> None:
        desk, home.patience = home.desk, None
        self._leads = card in aiming.leaders(desk)
        super().__init__(
            home.host,
            desk,
            f"selected.{'lead' if self._leads else 'idle'}",
            home,
            card=desk.name(card),
        )
        self.subject = card
        self.looks_at = desk.director.board.tableau.focus if not self._leads else None
        self._targets = aiming.mark_targets(self, "control", card) if self._leads else []
        mark_own_cards(self, home)
        self.marks.cards[card] = Mark(
            self.back, theme.GOLD, on_grab=lambda: None, on_grab_chip=lambda: None
        )
        usable = desk.view.card(card).kind == "plot" or card in desk.player.in_play
        self._rows = [
            *(plays.play_buttons(self, card) if usable or plays.offers_of(desk, card) else []),
            *self._deeds(),
        ]
        if card in desk.player.plots and not plays.offers_of(desk, card):
            self.instruction = plays.why_not(desk, card) or desk.say(self._idle_key())

    def _idle_key(self) -> str:
        printed = self.desk.view.card(self.subject)
        sort = (
            "illuminati" if printed.kind == "illuminati" else "goal" if printed.goals else "other"
        )
        return f"cabal.held_card.{sort}"

    def _offered(self, verb: str) -> list[Choice]:
        return [each for each in self.desk.decision.offers(verb) if each.card == self.subject]

    def _deeds(self) -> Rows:
        desk, card = self.desk, self.subject
        rows = [self._entrances(), self._attacks(), self._remedies(), self._arrangements()]
        more = [self.button("handle", desk.to_choose(each)) for each in self._offered("handle")]
        if card in desk.player.in_play:
            more = [each._replace(label=say("cabal.drop_token")) for each in more]
        return [*filter(None, rows), [self.back_button(), *more]]

    def _entrances(self) -> list[Button]:
        desk, card, kind = self.desk, self.subject, self.desk.decision.kind
        found = [
            self.button(
                "stash" if each.option == HIDDEN else each.verb,
                desk.to_choose(each),
                hotkey="t" * (not each.option),
            )
            for each in (*self._offered("bring_out"), *self._offered("take_over"))
        ]
        if found or card not in (*desk.player.waiting, *desk.view.uncontrolled):
            return found
        refusal = takeover_refusal(Survey(desk.view), card, desk.seat)
        if kind == "turn" and desk.view.card(card).kind == "resource":
            refusal = refusal or main_phase.once_a_turn_refusal(desk.view, "brought_out")
            return [self.button("bring_out", self.back, refusal)] if refusal else []
        return (
            [self.button("take_over", self.back, refusal)] if kind == "takeover" and refusal else []
        )

    def _attacks(self) -> list[Button]:
        desk = self.desk
        if not self._leads:
            return []
        destroy = desk.to_show(
            aiming.PickTargetPrompt, self.host, desk, self, "destroy", self.subject
        )
        every = [
            self.button(
                "targets", lambda: aiming.browse_targets(self, "control", self._targets), hotkey="t"
            )
        ]
        return [*(every if self._targets else []), self.button("destroy", destroy, hotkey="d")]

    def _remedies(self) -> list[Button]:
        desk, card = self.desk, self.subject
        found = [self.button("cure", desk.to_choose(each)) for each in self._offered("cure")]
        if card in desk.view.devastated:
            offer = Choice("relief", card)
            refusal = relief.refusal(Survey(desk.view), card, desk.seat)
            if refusal or desk.decision.allows(offer):
                due = relief.due(desk.view, card)
                found.append(self.button("relief", desk.to_choose(offer), refusal, "r", amount=due))
        return found

    def _arrangements(self) -> list[Button]:
        desk, card, found = self.desk, self.subject, []
        links = {each.target: each for each in self._offered("link")}
        if unlink := links.pop("", None):
            found.append(self.button("unlink", desk.to_choose(unlink)))
        if links:
            found.append(self.button("link", lambda: self._show_hosts(links), hotkey="i"))
        if self._offered("move"):
            found.append(
                self.button("move", desk.to_show(MovePrompt, self, card, _move_slots), hotkey="m")
            )
        return found

    def _show_hosts(self, links: dict[str, Choice]) -> None:
        desk = self.desk
        prompt = CardChoicePrompt(desk, "link_to", links, self, card=desk.name(self.subject))
        desk.show(prompt)
        prompt.opened()

    def buttons(self) -> Sequence[Sequence[Button]]:
        return self._rows
