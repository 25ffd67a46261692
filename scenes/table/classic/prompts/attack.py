"""The attack panel: aid, money and the roll, for the player's attack or against the Servants'."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.content.text import say
from game.rules.classic import declaring, rolling
from game.rules.classic.modifiers import attack_terms
from game.rules.classic.servants import threat
from game.rules.core import sums
from game.rules.core.decisions import CANCEL, Choice, Reason
from game.rules.core.sums import Term
from game.ui import theme
from game.ui.canvas import Column, split
from game.ui.spots import Spot
from game.ui.widgets import Button, Widgets
from scenes.table import attack_sheet
from scenes.table.attack_sheet import Sheet
from scenes.table.classic.prompts.base import Prompt, PromptContext
from scenes.table.classic.prompts.targeting import declaration
from scenes.table.marks import Mark, Marks, barred
from scenes.table.prompts.prompt import as_tab


class SheetPrompt(Prompt):
    """Money stays a draft, which the rules preview, until the dice are thrown."""

    def __init__(self, context: PromptContext, key: str) -> None:
        attack = self.attack = context.view.current_attack
        super().__init__(context, key, card=context.name(attack.target), roll=attack.roll)
        self._purses = {offer.card: offer.amount for offer in context.decision.offers("pay")}
        self._draft = context.draft
        for card, held in self._purses.items():
            self._draft[card] = min(self._draft.get(card, 0), held)
        self._trim_draft()
        self.marks = Marks.of_attack(attack.lead, attack.target)

    def _payments(self, draft: dict[str, int]) -> list[Choice]:
        return [Choice("pay", card, amount=amount) for card, amount in draft.items() if amount]

    def _terms(self, draft: dict[str, int]) -> list[Term]:
        attack = rolling.with_payments(self.attack, self._payments(draft))
        return (threat.terms if attack.by_servants else attack_terms)(self.context.view, attack)

    def _chance(self, draft: dict[str, int]) -> float:
        return sums.chance(sums.needed(self._terms(draft)))

    def roll(self) -> None:
        payments = self._payments(self._draft)
        self._draft.clear()
        self.context.choose(*payments, rolling.ROLL)

    def _trim_draft(self) -> None:
        """Take back money that buys nothing, the Illuminati's first."""
        chance = self._chance(self._draft)
        for card in reversed(self._purses):
            amounts = range(self._draft[card] + 1)
            self._draft[card] = next(
                amount for amount in amounts if self._chance(self._draft | {card: amount}) == chance
            )

    def _spend_best(self) -> None:
        self._draft.update(self._purses)
        self._trim_draft()

    def _draw_purses(self, ui: Widgets, column: Column) -> None:
        context = self.context
        for index, (card, held) in enumerate(reversed(self._purses.items())):
            label, stepper = split(column.bottom(26, 4), 1.9, 1)
            double = self.attack.by_servants and card == self.attack.target
            held_text = say("prompts.purse_double" if double else "prompts.purse", amount=held)
            amount = ui.canvas.text(held_text, theme.CAPTION.sized(14), label.midright, "midright")
            label.width = amount.left - label.left - 4
            ui.canvas.label(context.name(card), theme.LABEL, label)
            limits = (
                say("prompts.limit.nothing"),
                say("prompts.limit.all", card=context.name(card)),
            )
            change = partial(self._draft.__setitem__, card)
            ui.stepper(
                stepper, f"pay.{card}", self._draft[card], held, change, limits, hotkeys=not index
            )

    def best_button(self) -> Button:
        futile = self._chance(self._purses) == self._chance({})
        refusal = Reason("money_is_futile" if self._purses else "no_purse") if futile else None
        return self.button("best", self._spend_best, refusal, "b")

    def draw_head(self, ui: Widgets, column: Column, sheet: Sheet, /) -> None:
        attack_sheet.draw_title(ui, column, sheet, self.context.animator.words)

    def draw(self, ui: Widgets, column: Column, _pointed: str, /) -> None:
        attack, view = self.attack, self.context.view
        attacker = view.servants if attack.by_servants else attack.lead
        sheet = Sheet(
            attack.kind,
            attacker,
            attack.target,
            self._terms(self._draft),
            attack.by_servants,
            attack.roll,
        )
        self.draw_head(ui, column, sheet)
        self.draw_buttons(ui, column)
        self._draw_purses(ui, column)
        self.draw_controls(ui, column)
        attack_sheet.draw(ui, column, sheet, self.context.animator.words)


class AttackPrompt(SheetPrompt):
    def __init__(self, context: PromptContext) -> None:
        view, attack = context.view, context.view.current_attack
        self._aid = {o.card: o for o in context.decision.choices if o.verb in ("aid", "withdraw")}
        super().__init__(context, "attack_aided" if self._aid else "attack")
        if attack.special:
            self.instruction += say("prompts.uses_special", card=context.name(attack.special))
        for card in view.active.structure.nodes:
            if card in self._aid:
                aiding = card in attack.aid
                tag = say(
                    "table.tag.aiding" if aiding else "table.tag.aid",
                    amount=view.card(card).transferable,
                )
                self.marks.cards[card] = Mark(
                    context.to_choose(self._aid[card]), theme.GREEN if aiding else theme.BLUE, tag
                )
            elif card not in self.marks.cards:
                self.marks.cards[card] = barred(
                    context.why(declaring.aid_refusal(view, attack, card))
                )
        for card in view.pool if context.decision.allows(CANCEL) else ():
            if card != attack.target and not declaring.refusal(
                view, attack.kind, attack.lead, card
            ):
                self.marks.cards[card] = Mark(
                    context.to_choose(*declaration(context, attack.kind, attack.lead, card))
                )

    def draw_head(self, ui: Widgets, column: Column, _sheet: Sheet, /) -> None:
        context, attack, buttons = self.context, self.attack, []
        for kind in declaring.kinds(context.view):
            refusal = declaring.refusal(context.view, kind, attack.lead, attack.target)
            if not context.decision.allows(CANCEL):
                refusal = Reason("committed")
            switch = context.to_choose(*declaration(context, kind, attack.lead, attack.target))
            button = self.button(f"to_{kind}", switch, refusal, kind[0])
            buttons.append(as_tab(button, chosen=kind == attack.kind))
        ui.row(column.top(28, 6), buttons)

    def draw_controls(self, ui: Widgets, column: Column) -> None:
        if not self._aid:
            return
        canvas, view, row = ui.canvas, self.context.view, column.bottom(30, 4)
        canvas.text(say("prompts.aid"), theme.LABEL, row.midleft)
        width = min((row.width - 28) / len(self._aid), 58)
        for index, (card, offer) in enumerate(self._aid.items()):
            rect = FRect(row.left + 28 + index * width, row.top, width - 3, row.height)
            aiding, amount = offer.verb == "withdraw", view.card(card).transferable
            tip = say(f"prompts.{offer.verb}_tip", card=self.context.name(card), amount=amount)
            hot = ui.spots.add(Spot(f"aid.{card}", rect, self.context.to_choose(offer), tip))
            idle = theme.BUTTON_HOT if hot else theme.BUTTON
            fill = ("#1F5A45",) if aiding else idle
            canvas.plate(rect, fill, (theme.GREEN if aiding else theme.BLUE,), 5)
            canvas.icon(
                f"emblems/{view.card(card).emblem}",
                min(22, width / 2),
                (rect.left + rect.w * 0.28, rect.centery),
            )
            canvas.text(
                f"+{amount}", theme.LABEL, (rect.right - 3, rect.centery), "midright", rect.w / 2
            )

    def buttons(self) -> Sequence[Sequence[Button]]:
        return [
            [self.call_off_button(), self.best_button()],
            [self.main_button("roll", self.roll, "r")],
        ]
