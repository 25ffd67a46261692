"""Choosing a bribe: a ladder of odds with their prices, and each purse for an exact sum."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.content.text import say
from game.gate import defence
from game.gate.classic import averted_moves, bribes
from game.gate.classic.bribes import Rung
from game.presentation.attack_sheet import Sheet
from game.presentation.wording import share
from game.rules.classic import rolling
from game.rules.classic.modifiers import attack_terms
from game.rules.classic.servants import threat
from game.rules.core import sums
from game.rules.core.decisions import Choice
from game.ui import theme
from game.ui.canvas import Column, split
from game.ui.widgets import Button, Widgets
from scenes.table.classic.prompts.base import PromptContext, question_of

# In a shorter panel the controls need all of it, and the duel says what is going on.
ROOM_FOR_A_HEADING = 430
_RUNGS_IN_A_ROW = 5
_BIG_STEP = 5


class BribePicker:
    """Money stays a draft, which the sheet previews, until the prompt sends it."""

    def __init__(self, context: PromptContext) -> None:
        self._context = context
        question = question_of(context)
        self._purses, self._ladder = bribes.purses(question), bribes.ladder(question)
        view = context.view
        rule = rolling.capping_card(view, view.current_attack) if view.solo else ""
        # Why no more can be paid, where that is not for lack of money.
        self._cap = rule and say("prompts.capped", card=context.name(rule))
        self._bound = bribes.bound(view)
        # A hidden treasury seems bottomless to the room, so nothing is advised from it.
        self._unseen = context.view.options.hidden_money and not context.shows_hand
        self._rung_warnings = {r.odds: self._warning(r.payments or ()) for r in self._ladder}
        self._draft(bribes.sensible(question) if self._purses and not self._unseen else [])

    @property
    def total(self) -> int:
        return bribes.total(self.payments)

    def with_closing(self) -> list[Choice]:
        """Whoever bids blind keeps the say, as they may have paid less than they meant to."""
        context = self._context
        if self._unseen and self.payments:
            return self.payments
        closing = bribes.closing(context.view, context.seat, self._purses, self.payments)
        return [*self.payments, *closing]

    def _warning(self, payments: Sequence[Choice]) -> str:
        roused = averted_moves.roused_by(self._context.view, payments)
        return say("prompts.ladder.rouses", card=self._context.name(roused[0])) if roused else ""

    def _draft(self, payments: Sequence[Choice]) -> None:
        view = self._context.view
        self.payments = [each for each in payments if each.amount]
        self.warning = self._warning(self.payments)
        attack = rolling.with_payments(view.current_attack, self.payments)
        terms = (threat.terms if attack.by_servants else attack_terms)(view, attack)
        attacker = view.servants if attack.by_servants else attack.lead
        self.sheet = Sheet(
            attack.kind, attacker, attack.target, terms, attack.by_servants, attack.roll
        )
        if self._context.seat == view.turn.seat and not (view.solo or attack.roll):
            feared = defence.with_money(view, attack, self.sheet.needed)
            self.sheet = self.sheet._replace(defence=feared)

    def choose(self, payments: Sequence[Choice]) -> None:
        self._context.hot_seat.wait_for_the_answer()
        self._draft(payments)

    def _amount(self, purse: Choice) -> int:
        paid = (p for p in self.payments if (p.card, p.option) == (purse.card, purse.option))
        return bribes.total(list(paid))

    def _set(self, purse: Choice, amount: int) -> None:
        """An onlooker's two sides draw on one treasury, so one of them is kept."""
        amounts = {each: self._amount(each) for each in self._purses if each.card != purse.card}
        amounts[purse] = min(amount, purse.amount)
        self.choose([each.with_amount(amounts.get(each, 0)) for each in self._purses])

    def draw(self, ui: Widgets, column: Column) -> None:
        """From the foot of the column upwards."""
        if not self._purses:
            if self._bound and self._context.decision.kind == "attack":
                ui.canvas.label(
                    self._about_the_bound(""), theme.SECTION, column.bottom(16, 4), "center"
                )
            return
        column.bottom(0, 4)
        for purse in reversed(self._purses):
            self._draw_purse(ui, column.bottom(30, 4), purse)
        rungs = self._ladder
        for row in (rungs[_RUNGS_IN_A_ROW:], rungs[:_RUNGS_IN_A_ROW]):
            cells = split(column.bottom(44, 4), *[1] * len(row), gap=4)
            for rung, cell in zip(row, cells, strict=True):
                self._draw_rung(ui, cell, rung)
        title = say("prompts.ladder.hostile" if self.sheet.hostile else "prompts.ladder.title")
        title = self.warning or self._about_the_bound("") or title
        style = theme.LABEL.tinted(theme.RED) if self.warning else theme.SECTION
        ui.canvas.label(title, style, column.bottom(16, 4), "center")

    def _about_the_bound(self, ending: str) -> str:
        if self._bound is None:
            return ""
        chance = share(self._context.animator.words.odds(self._bound.odds))
        return say(f"prompts.ladder.{self._bound.name}{ending}", chance=chance)

    def _draw_rung(self, ui: Widgets, cell: FRect, rung: Rung) -> None:
        odds, chosen = share(rung.odds), rung.odds == sums.chance(self.sheet.needed)
        shown = share(self._context.animator.words.odds(rung.odds))
        is_better = rung.odds > sums.chance(self.sheet.needed)
        why_not = (is_better and self._cap) or say("prompts.ladder.out_of_reach")
        if self._bound and self._bound.bars(rung.odds):
            why_not = self._about_the_bound("_tip")
        button = Button(f"odds.{odds[:-1]}", "", None, why_not)
        ink, price = theme.FAINT, ""
        if rung.payments is not None:
            cost = self.total if chosen else bribes.total(rung.payments)
            price = say("prompts.purse", amount=cost) if cost else say("prompts.ladder.free")
            ink = theme.LIGHT_GOLD if chosen else theme.IVORY
            warning = self.warning if chosen else self._rung_warnings[rung.odds]
            ink = theme.RED if warning else ink
            button = button._replace(action=partial(self.choose, rung.payments), tip=warning)
        ui.button(cell, button._replace(chosen=chosen))
        top, bottom = (cell.centerx, cell.top + 15), (cell.centerx, cell.bottom - 10)
        ui.canvas.text(shown, theme.NUMBER.tinted(ink), top, "center", cell.width - 4)
        ui.canvas.text(price, theme.LABEL.tinted(ink), bottom, "center", cell.width - 4)

    def _draw_purse(self, ui: Widgets, row: FRect, purse: Choice) -> None:
        name, amount = self._context.name(purse.card), self._amount(purse)
        key, change = f"pay.{purse.option or purse.card}", partial(self._set, purse)
        label, stepper, leap = split(row, 3.6, 2.6, 1, gap=4)
        double = purse.card == self.sheet.target
        view = self._context.view
        held = view.treasury(purse.card) if view.solo else "?" if self._unseen else purse.amount
        title = say(f"prompts.side.{purse.option}") if purse.option else name
        holds = say("prompts.holds_double" if double else "prompts.holds", amount=held)
        ui.canvas.text(title, theme.LABEL, (label.left, label.top + 7), width=label.width)
        ui.canvas.text(holds, theme.CAPTION, (label.left, label.bottom - 7), width=label.width)
        bound = self._about_the_bound("_tip") if view.solo and purse.amount != held else ""
        at_most = self._cap or bound or say("prompts.limit.all", card=name)
        limits = (say("prompts.limit.nothing"), at_most)
        ui.stepper(
            stepper, key, amount, purse.amount, change, limits, hotkeys=purse == self._purses[0]
        )
        more = Button(f"{key}.five", f"+{_BIG_STEP}", partial(change, amount + _BIG_STEP))
        ui.button(
            leap, more if amount < purse.amount else more._replace(action=None, tip=limits[1])
        )
