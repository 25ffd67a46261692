"""One of the player's own cards is selected in the body of the turn: what it can do lights up."""

from collections.abc import Sequence

from game.rules.core import branches
from game.rules.core.decisions import Choice, Reason
from game.rules.core.verbs import Verb
from game.rules.inwo import moving, relief, tokens
from game.rules.inwo.solitaire import closing
from game.rules.inwo.survey import Survey
from game.ui import theme
from game.ui.widgets import Button
from scenes.table.inwo.prompts import plays
from scenes.table.inwo.prompts.base import Prompt, PromptContext, closing_action
from scenes.table.inwo.solitaire.prompts import targeting
from scenes.table.marks import Mark, Slot, barred, lit
from scenes.table.prompts.placing import MovePrompt
from scenes.table.prompts.prompt import ConfirmPrompt


def mark_own_cards(prompt: Prompt, home: Prompt) -> None:
    context, view = prompt.context, prompt.context.view
    usable = {offer.card for offer in context.decision.choices if offer.verb in ("play", "relief")}
    unlinked = {
        offer.card for offer in context.decision.offers("link") if offer.card not in view.links
    }
    for card in (*view.active.in_play, *view.active.plots):
        held = card in view.active.plots
        select = context.to_show(HeldPlotPrompt if held else CardPrompt, home, card)
        chip = select if card in view.tokens else None
        halo = theme.GREEN if card in usable | unlinked else ""
        word = "link" if card in unlinked else "relief" if card in view.devastated else "usable"
        tag = context.say(f"inwo_table.tag.{word}") if halo and not held else ""
        prompt.marks.cards[card] = Mark(select, halo, tag, on_grab=select, on_grab_chip=chip)


def _offers_from(context: PromptContext, verb: Verb, card: str) -> dict[str, Choice]:
    return {offer.target: offer for offer in context.decision.offers(verb) if offer.card == card}


def _move_slots(prompt: Prompt, card: str) -> list[Slot]:
    context, move = prompt.context, Choice("move", card)
    arrows = moving.affordable(context.view, card) if context.decision.allows(move) else []
    return [
        context.slot(arrow, context.to_choose(move, branches.placement(card, arrow)))
        for arrow in arrows
    ]


def _closing_refusal(context: PromptContext, otherwise: Reason) -> Reason:
    return Reason("copy_first") if context.decision.offers("face") else otherwise


class CardPrompt(Prompt):
    selection = True

    def __init__(self, home: Prompt, card: str) -> None:
        context, view = home.context, home.context.view
        self._home, self._survey = home, Survey(view)
        self._shifts, self._links = (
            _offers_from(context, "shift", card),
            _offers_from(context, "link", card),
        )
        in_structure = card in view.active.structure
        attacks = [
            o for o in context.decision.offers("attack") if (o.card, o.option) == (card, "control")
        ]
        links = self._links and not in_structure
        key = "lead" if attacks else "link" if links else "token" if self._shifts else "idle"
        key = "devastated" if card in view.devastated else key
        super().__init__(context, f"card.{key}", home, card=context.name(card))
        self.subject = card
        mark_own_cards(self, home)
        for target in targeting.loose_groups(context) if in_structure else ():
            self.marks.cards[target] = targeting.attack_mark(context, "control", card, target)
        for other, offer in self._shifts.items():
            shift = closing_action(home, offer)
            here = lit(shift, theme.BLUE, context.say("inwo_table.tag.token_here"))
            self.marks.cards[other] = (
                self.marks.cards[other]._replace(on_drop=shift) if attacks else here
            )
        for host, offer in self._links.items() if links else ():
            if host:
                self.marks.cards[host] = lit(
                    context.to_choose(offer), theme.GREEN, context.say("inwo_table.tag.link_here")
                )
        hold = Mark(self.back, theme.GOLD, on_grab=lambda: None, on_grab_chip=lambda: None)
        self.marks.cards[card] = hold
        self.marks.focus_first(
            [offer.target for offer in attacks]
            or [*filter(None, self._links if links else self._shifts)]
            or [card]
        )
        self._rows = [
            *plays.play_buttons(self, card),
            *self._status_rows(),
            *self._group_rows(),
            [self.back_button()],
        ]

    def _status_rows(self) -> list[list[Button]]:
        context, card, buttons = self.context, self.subject, []
        if card in context.view.devastated:
            action, due = context.to_choose(Choice("relief", card)), relief.due(context.view, card)
            buttons.append(
                self.button("relief", action, relief.refusal(self._survey, card), "r", amount=due)
            )
        if context.view.card(card).link:
            refusal = moving.link_refusal(self._survey, card)
            if any(self._links) or "" not in self._links:
                link = context.to_show(_ReceiverPrompt, self, "link_to", self._links)
                buttons.append(self.button("link", link, refusal, "i"))
            if "" in self._links:
                buttons.append(self.button("unlink", context.to_choose(self._links[""])))
        return [buttons] if buttons else []

    def _group_rows(self) -> list[list[Button]]:
        context, view, card = self.context, self.context.view, self.subject
        if card not in view.active.structure:
            return []
        no_shift = None
        if not self._shifts:
            refusal = closing.shift_refusal(self._survey, card, card)
            no_shift = _closing_refusal(
                context,
                refusal if refusal and refusal.code != "one_step" else Reason("no_room_for_token"),
            )
        no_destroy = None
        if not any(
            (o.card, o.option) == (card, "destroy") for o in context.decision.offers("attack")
        ):
            idle = "main_phase_only" if view.turn.phase != "main" else "nothing_to_destroy"
            no_destroy = Reason(idle if card in view.tokens else "no_token", card)
        return [
            [
                self.button(
                    "shift",
                    context.to_show(_ReceiverPrompt, self, "shift_to", self._shifts),
                    no_shift,
                    "t",
                ),
                self.button(
                    "move",
                    context.to_show(MovePrompt, self, card, _move_slots),
                    moving.move_refusal(view, card),
                    "m",
                ),
                self.button(
                    "destroy",
                    context.to_show(targeting.PickTargetPrompt, self, card),
                    no_destroy,
                    "d",
                ),
            ]
        ]

    def buttons(self) -> Sequence[Sequence[Button]]:
        return self._rows


class _ReceiverPrompt(Prompt):
    """Which Group gets the token, or the link."""

    selection = True

    def __init__(self, parent: Prompt, key: str, offers: dict[str, Choice]) -> None:
        context, survey = parent.context, Survey(parent.context.view)
        super().__init__(context, key, parent, card=context.name(parent.subject))
        self.subject = parent.subject
        for card in context.view.active.structure.nodes:
            if offer := offers.get(card):
                action = (
                    context.to_choose(offer)
                    if offer.verb == "link"
                    else closing_action(parent, offer)
                )
                self.marks.cards[card] = lit(action, theme.GREEN)
            elif key == "shift_to":
                self.marks.cards[card] = barred(
                    context.why(closing.shift_refusal(survey, self.subject, card))
                )
            else:
                full = (
                    tokens.room_refusal(survey, card)
                    if key == "trade_to"
                    else Reason("no_such_link")
                )
                self.marks.cards[card] = barred(context.why(full))
        self.marks.cards[self.subject] = Mark(self.back, theme.GOLD, on_grab_chip=lambda: None)
        self.marks.focus_first([card for card in offers if card])


class HeldPlotPrompt(Prompt):
    """Dropped on a Group, a Plot is traded for a token there, once that is confirmed."""

    selection = True

    def __init__(self, home: Prompt, card: str) -> None:
        context = home.context
        self._trades = _offers_from(context, "trade", card)
        why = (
            ""
            if plays.offers_of(context, card)
            else plays.why_not(context, card) or context.say("inwo_table.works_alone")
        )
        super().__init__(
            context, "held.idle" if why else "held.ready", home, card=context.name(card), why=why
        )
        self.subject = card
        mark_own_cards(self, home)
        for group, offer in self._trades.items():
            agree = self.main_button("trade_now", closing_action(home, offer), "t")
            values = {"card": context.name(card), "group": context.name(group)}
            ask = context.to_show(ConfirmPrompt, self, "confirm_trade", agree, values)
            self.marks.cards[group] = self.marks.cards[group]._replace(on_drop=ask)
        self.marks.cards[card] = Mark(self.back, theme.GOLD, on_grab=lambda: None)
        refusal = None if self._trades else _closing_refusal(context, Reason("no_room_for_token"))
        trade = self.button(
            "trade", context.to_show(_ReceiverPrompt, self, "trade_to", self._trades), refusal, "t"
        )
        self._rows = [*plays.play_buttons(self, card), [self.back_button(), trade]]

    def buttons(self) -> Sequence[Sequence[Button]]:
        return self._rows
