"""An attack with everything filled in. One click changes its kind, lead, aid or bribe."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.content.text import say
from game.gate.classic.attack_plans import AttackPlanner, setting_up
from game.gate.classic.lead_choice import judge_lead
from game.gate.moves import WholeMove
from game.gate.offers import price_tag
from game.presentation.attack_sheet import Sheet
from game.presentation.wording import share
from game.rules.classic import declaring
from game.rules.classic.cards import AttackKind
from game.rules.core.decisions import CANCEL, Reason
from game.ui import scroll, theme
from game.ui.canvas import Column
from game.ui.widgets import Button, Widgets
from scenes.table.classic.prompts.base import Prompt, PromptContext, as_shown, question_of
from scenes.table.classic.prompts.bribing import ROOM_FOR_A_HEADING, BribePicker
from scenes.table.marks import Mark, Marks, barred
from scenes.table.prompts.prompt import as_tab

_LEAD_WIDTH, _LEAD_HEIGHT, _PRICE_ROW = 84, 52, 16

_LEAST_ROOM_FOR_A_NOTE = 36


class SheetPrompt(Prompt):
    """A question about the attack under way, in which its player may pay."""

    def __init__(self, context: PromptContext, key: str) -> None:
        attack = self.attack = context.view.current_attack
        super().__init__(context, key, card=context.name(attack.target), roll=attack.roll)
        self.bribe = BribePicker(context)
        self.marks = Marks.of_attack(attack.lead, attack.target)

    @property
    def sheet(self) -> Sheet:
        return self.bribe.sheet

    def roll_button(self, name: str) -> Button:
        roll, amount = self.context.to_choose(*self.bribe.with_closing()), self.bribe.total
        button = self.main_button(f"pay_{name}" if amount else name, roll, "r", amount=amount)
        return button._replace(key=name)

    def draw(self, ui: Widgets, column: Column) -> None:
        if column.free.height >= ROOM_FOR_A_HEADING:
            ui.heading(column, self.title)
        self.draw_buttons(ui, column)
        self.bribe.draw(ui, column)
        self.draw_controls(ui, column)
        if self.note and column.free.height >= _LEAST_ROOM_FOR_A_NOTE:
            scroll.paragraphs(ui, "note.attack", column, [(self.note, theme.BODY.sized(14.5))])


class AttackPrompt(SheetPrompt):
    def __init__(self, context: PromptContext) -> None:
        view, attack = context.view, context.view.current_attack
        aid = {o.card: o for o in context.decision.choices if o.verb in ("aid", "withdraw")}
        super().__init__(context, "attack_aided" if aid else "attack")
        if attack.special:
            self.instruction += say("prompts.uses_special", card=context.name(attack.special))
        for card in view.active.structure.nodes:
            if card in aid:
                aiding = card in attack.aid
                tag = say(
                    "table.tag.aiding" if aiding else "table.tag.aid",
                    amount=view.card(card).transferable,
                )
                tip = say(f"prompts.{aid[card].verb}_tip", card=context.name(card))
                halo = theme.GREEN if aiding else theme.BLUE
                self.marks.cards[card] = Mark(context.to_choose(aid[card]), halo, tag, tip)
            elif card not in self.marks.cards:
                self.marks.cards[card] = barred(
                    context.why(declaring.aid_refusal(view, attack, card))
                )
        planner = AttackPlanner(question_of(context), advises=not context.is_puzzle)
        self._kinds = self._kind_tabs(planner)
        leads = planner.leads(attack.kind, attack.target) if context.decision.allows(CANCEL) else []
        moves = (planner.move(attack.kind, attack.target, lead) for lead in leads)
        self._by_lead = {move.lead: as_shown(context, move) for move in moves if move}
        if len(self._by_lead) > 1 and attack.lead in self._by_lead and not context.is_puzzle:
            code, other = judge_lead(view, attack.lead, self._by_lead)
            cost, name = say("prompts.purse", amount=other.money), context.name(other.lead)
            key = f"prompts.lead_verdict.{code}"
            self.note = say(key, card=name, cost=cost, tag=price_tag(other))

    def _kind_tabs(self, planner: AttackPlanner) -> list[Button]:
        context, attack, tabs = self.context, self.attack, []
        for kind in declaring.kinds(context.view):
            refusal = None
            if not planner.leads(kind, attack.target):
                refusal = declaring.refusal(context.view, kind, attack.lead, attack.target)
            if not context.decision.allows(CANCEL):
                refusal = Reason("committed")
            switch = partial(self._switch_to, kind, planner)
            tab = self.button(f"to_{kind}", switch, refusal, kind[0])
            tabs.append(as_tab(tab, chosen=kind == attack.kind))
        return tabs

    def _switch_to(self, kind: AttackKind, planner: AttackPlanner) -> None:
        """The lead stays if it can."""
        lead, target = self.attack.lead, self.attack.target
        if move := planner.move(kind, target, lead) or planner.move(kind, target):
            self.context.choose(*setting_up(move))

    def _lead_button(self, move: WholeMove) -> Button:
        context = self.context
        tip = say("prompts.lead_tip", card=context.name(move.lead), tag=price_tag(move))
        button = Button(f"lead.{move.lead}", "", context.to_choose(*setting_up(move)), tip)
        return as_tab(button, chosen=move.lead == self.attack.lead)

    def _price(self, move: WholeMove) -> str:
        price = (
            say("prompts.purse", amount=move.money) if move.money else say("prompts.ladder.free")
        )
        return say("prompts.lead_price", odds=share(move.odds), price=price)

    def draw_controls(self, ui: Widgets, column: Column) -> None:
        ui.row(column.top(30, 6), self._kinds)
        if len(self._by_lead) < 2:
            return
        canvas = ui.canvas
        if column.free.height >= _LEAD_HEIGHT + 24:
            canvas.label(say("prompts.led_by"), theme.SECTION, column.top(16, 4), "center")
        row = column.top(min(max(column.free.height - 4, 24), _LEAD_HEIGHT), 4)
        width = min(row.width / len(self._by_lead), _LEAD_WIDTH)
        left = row.centerx - width * len(self._by_lead) / 2
        for index, (card, move) in enumerate(self._by_lead.items()):
            rect = FRect(left + index * width + 1, row.top, width - 2, row.height)
            ui.button(rect, self._lead_button(move))
            if rect.height >= 2 * _PRICE_ROW + 4:
                rect = rect.move_to(height=rect.height - _PRICE_ROW)
                at = (rect.centerx, rect.bottom + 5)
                canvas.text(self._price(move), theme.LABEL, at, "center", rect.width - 2)
            emblem = f"emblems/{self.context.view.card(card).emblem}"
            canvas.icon(emblem, min(rect.size) - 8, rect.center)

    def buttons(self) -> Sequence[Sequence[Button]]:
        return [[self.call_off_button()], [self.roll_button("roll")]]
