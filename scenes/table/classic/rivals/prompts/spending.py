"""The shared panel of an attack, in which any person adds money or steps out."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.content.text import say
from game.rules.classic import rolling
from game.rules.classic.modifiers import attack_terms
from game.rules.classic.rivals import contest
from game.rules.core import sums
from game.rules.core.decisions import Choice, Reason
from game.rules.core.sums import Term
from game.ui import theme
from game.ui.canvas import Column, split
from game.ui.widgets import Button, Widgets
from scenes.table import attack_sheet
from scenes.table.attack_sheet import Sheet
from scenes.table.classic.prompts.base import PromptContext
from scenes.table.classic.rivals import tug
from scenes.table.classic.rivals.prompts.base import SeatedPrompt, secrets_button
from scenes.table.classic.rivals.prompts.dealing import deal_button
from scenes.table.marks import Marks


class SpendingPrompt(SeatedPrompt):
    """One seat's money is a draft, which moves the rope but is not spent until it is paid."""

    def __init__(self, context: PromptContext) -> None:
        view, attack = context.view, context.view.current_attack
        parties = {contest.defender(view): "defender", view.turn.seat: "attacker"}
        self._role = parties.get(context.seat, "onlooker")
        super().__init__(context, f"spending.{self._role}", card=context.name(attack.target))
        self.marks = Marks.of_attack(attack.lead, attack.target)
        self._who = context.who(context.seat)
        self._offers = context.decision.offers("pay")
        self._unseen = view.options.hidden_money and context.hot_seat.viewer != context.seat
        if len(context.hot_seat.people) > 1:
            self.instruction += say("classic.tug.others")
        if not contest.purses(view, context.seat):
            card = context.name(attack.target)
            self.instruction = context.say("prompts.spending.shut_out", who=self._who, card=card)
        self._draft = dict.fromkeys(self._offers, 0)
        self._extras = [deal_button(context), secrets_button(context)]

    def _all_pass(self) -> None:
        """The attacker and the defender step out only in their own names."""
        if self.context.hot_seat.passers(self.context.seat):
            self.context.pass_for_all()
        else:
            self._turn_to(self.context.decision.seats[0])

    def _turn_to(self, seat: int) -> None:
        self.context.hot_seat.wait_for_the_answer()
        self.context.show(SpendingPrompt(self.context.of(seat)))

    def _payments(self, draft: dict[Choice, int]) -> list[Choice]:
        return [offer._replace(amount=amount) for offer, amount in draft.items() if amount]

    def _terms(self, draft: dict[Choice, int]) -> list[Term]:
        view = self.context.view
        return attack_terms(view, rolling.with_payments(view.current_attack, self._payments(draft)))

    def _chance(self, draft: dict[Choice, int]) -> float:
        return sums.chance(sums.needed(self._terms(draft)))

    def _set(self, offer: Choice, amount: int) -> None:
        """An onlooker's two sides draw on one treasury, so one of them is kept."""
        self.context.hot_seat.wait_for_the_answer()
        self._draft |= {other: 0 for other in self._offers if other.card == offer.card}
        self._draft[offer] = min(amount, offer.amount)
        key = "unpaid" if any(self._draft.values()) else f"{self._role}.do"
        card = self.context.name(self.context.decision.card)
        self.instruction = self.context.say(f"prompts.spending.{key}", who=self._who, card=card)

    def _spend_best(self, offer: Choice) -> None:
        """The least from this purse that moves the chance as far as it can."""
        self._set(offer, offer.amount)
        best = self._chance(self._draft)
        amounts = range(offer.amount + 1)
        self._set(offer, next(n for n in amounts if self._chance(self._draft | {offer: n}) == best))

    def _pay(self) -> None:
        """As much of the draft as the treasuries hold."""
        if not self.context.choose(*self._payments(self._draft)):
            self._draft = dict.fromkeys(self._offers, 0)
            self.instruction = say("classic.tug.nothing_paid", who=self._who)

    def _mute(self) -> None:
        self.context.hot_seat.mute(self.context.seat)
        self.context.choose(*self.context.decision.offers("pass"))

    def buttons(self) -> Sequence[Sequence[Button]]:
        context, total = self.context, sum(self._draft.values())
        own_pass = context.decision.offers("pass")
        gone = None if own_pass else Reason("not_waited_for")
        step_out = self.button("step_out", context.to_choose(*own_pass), gone, "x", who=self._who)
        all_pass = self.button("all_pass", self._all_pass, hotkey="r")
        # Enter speaks for one seat, so that nobody is rolled over unasked.
        others_wait = bool(own_pass) and len(context.decision.seats) > 1
        main = (step_out if others_wait else all_pass)._replace(primary=True, tip="")
        row = [all_pass] if others_wait else []
        if self._role == "onlooker":
            row.append(self.button("mute", self._mute, gone, "m"))
        elif self._role == "attacker":
            call_off = context.decision.offers("cancel")
            refusal = None if call_off else Reason("committed")
            row.append(self.button("call_off", context.to_choose(*call_off), refusal))
        if total:
            main = self.main_button("pay", self._pay, amount=total)
        return [each for each in (self._extras, row, [main]) if each]

    def draw(self, ui: Widgets, column: Column, _pointed: str, /) -> None:
        context, words, attack = (
            self.context,
            self.context.animator.words,
            self.context.view.current_attack,
        )
        terms = self._terms(self._draft)
        sheet = Sheet(attack.kind, attack.lead, attack.target, terms, hostile=False)
        attack_sheet.draw_title(ui, column, sheet, words)
        self.draw_buttons(ui, column)
        self.draw_controls(ui, column)
        attack_sheet.draw(ui, column, sheet, words)
        rope, seats, purses = tug.parts(ui, self.context.animator.board.layout.tug)
        tug.draw_rope(ui, rope, terms)
        waiting, occupants = context.decision.seats, self.context.hot_seat.occupants
        tug.draw_seats(
            ui,
            seats,
            context.view,
            occupants,
            self._terms({}),
            waiting=waiting,
            chosen=context.seat,
            pick=self._turn_to,
        )
        if not self._offers:
            key = "no_money" if contest.purses(context.view, context.seat) else "shut_out"
            note = say(f"classic.tug.{key}", who=words.who(context.seat))
            ui.canvas.label(note, theme.QUIP.sized(19), purses, "center")
        for offer, rect in zip(self._offers, split(purses, 1, 1, gap=24), strict=False):
            self._draw_purse(ui, rect.inflate(0, -4), offer)

    def _draw_purse(self, ui: Widgets, rect: FRect, offer: Choice) -> None:
        context, key, amount = self.context, f"pay.{offer.option or offer.card}", self._draft[offer]
        label, stepper, five, best = split(rect, 4, 2.1, 0.9, 1.1)
        double = self._role == "defender" and offer.card == context.view.current_attack.target
        sort = offer.option or ("double" if double else "own")
        held = "?" if self._unseen else offer.amount
        text = say(f"classic.tug.purse.{sort}", card=context.name(offer.card), held=held)
        ui.canvas.label(text, theme.LABEL.sized(16), label, "midright")
        limits = (
            say("prompts.limit.nothing"),
            say("prompts.limit.all", card=context.name(offer.card)),
        )
        change, first = partial(self._set, offer), offer == self._offers[0]
        ui.stepper(stepper, key, amount, offer.amount, change, limits, hotkeys=first)
        ui.button(five, Button(f"{key}.five", "+5", partial(change, amount + 5)))
        if self._unseen:
            return
        spend = partial(self._spend_best, offer)
        ui.button(
            best,
            Button(f"{key}.best", say("classic.tug.best"), spend, say("prompts.button.best.tip")),
        )
