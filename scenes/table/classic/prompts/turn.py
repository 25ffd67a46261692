"""The player's turn: nothing selected, or one of their own cards."""

from collections.abc import Sequence
from functools import partial

from game.content.text import listing, say
from game.rules.classic import abilities, declaring, placing, transfers, turn
from game.rules.classic.cards import AttackKind
from game.rules.classic.rivals.turns import spy_refusal
from game.rules.core.decisions import Choice, Reason
from game.ui import theme
from game.ui.widgets import Button
from scenes.table.classic.prompts.base import Desk, Prompt
from scenes.table.classic.prompts.money import AmountPrompt, receivers, send_from
from scenes.table.classic.prompts.moving import move_slots
from scenes.table.classic.prompts.specials import mark_hand
from scenes.table.classic.prompts.targeting import (
    PickLeadPrompt,
    PickTargetPrompt,
    attack_mark,
    foreign_groups,
)
from scenes.table.marks import Mark
from scenes.table.prompts.placing import MovePrompt
from scenes.table.prompts.prompt import ConfirmPrompt


class TurnPrompt(Prompt):
    def __init__(self, desk: Desk, *, winning: bool) -> None:
        view = desk.view
        attacks = desk.decision.offers("attack")
        leads = {offer.card for offer in attacks if offer.option == "control"}
        self._ending_is_early = bool(attacks) and not winning
        key = "act" if leads else "no_takeover" if view.turn.actions else "spent"
        super().__init__(desk, "turn.goal_met" if winning else f"turn.{key}")
        for card in foreign_groups(desk):
            select = desk.to_show(PickLeadPrompt, self, "control", card)
            self.marks.cards[card] = Mark(select, on_grab=select)
        for card in view.active.structure.nodes:
            select = desk.to_show(_CardPrompt, self, card)
            halo = theme.GOLD + "B0" if card in leads else ""
            spent = view.turn.actions and declaring.participation_refusal(view, card)
            tag = say("table.tag.spent") if spent else ""
            self.marks.cards[card] = Mark(select, halo, tag, on_grab=select)
        if attacks:
            self.marks.focus_first([attacks[0].card])

    def buttons(self) -> Sequence[Sequence[Button]]:
        desk = self.desk
        passing = self.button(
            "pass",
            desk.to_choose(turn.PASS),
            turn.pass_refusal(desk.view),
            "p",
            amount=turn.PASS_REWARD,
        )
        end = self.button("end_turn", desk.to_choose(turn.END_TURN), hotkey="e")
        if not self._ending_is_early:
            return [[passing, end._replace(primary=True)]]
        values = {"actions": say("prompts.actions", amount=desk.view.turn.actions)}
        check = desk.to_show(ConfirmPrompt, self, "end_early", end, values)
        if passing.action:
            passing = passing._replace(
                action=desk.to_show(ConfirmPrompt, self, "pass", passing, values)
            )
        return [[passing, end._replace(action=check)]]


class _CardPrompt(Prompt):
    """One of the player's cards is selected: targets and free arrows light up."""

    selection = True

    def __init__(self, parent: Prompt, card: str) -> None:
        desk, view = parent.desk, parent.desk.view
        refusal = declaring.lead_refusal(view, "control", card)
        targets = foreign_groups(desk)
        key = "idle" if refusal else "lead" if targets else "no_pool"
        super().__init__(desk, f"card.{key}", parent, card=desk.name(card), why=desk.why(refusal))
        self.subject = card
        structure = view.active.structure
        for target in targets:
            self.marks.cards[target] = attack_mark(desk, "control", card, target)
        self.marks.focus_first([] if refusal else view.pool)
        payees = receivers(desk, card)
        for other in structure.nodes:
            select = desk.to_show(_CardPrompt, parent, other)
            pay = desk.to_show(AmountPrompt, desk, card, other, parent) if other in payees else None
            self.marks.cards[other] = Mark(select, on_grab=select, on_drop=pay)
        self.marks.cards[card] = Mark(
            self.back, theme.GOLD, on_grab=lambda: None, default=key != "lead"
        )
        taken = {node.cell for node in structure.nodes.values()}
        self.marks.slots = [slot for slot in move_slots(self, card) if slot.cell not in taken]
        if self.marks.slots:
            self.instruction += say("prompts.or_move")
        if view.solo:
            mark_hand(self)

    def _drop_button(self) -> Button:
        desk, card = self.desk, self.subject
        refusal = turn.drop_refusal(desk.view, card)
        drop = self.button("drop", desk.to_choose(Choice("drop", card)), refusal, "x")
        if refusal:
            return drop
        branch = listing(
            [desk.name(each) for each in desk.view.active.structure.branch(card)], "and"
        )
        return drop._replace(
            action=desk.to_show(ConfirmPrompt, self, "confirm_drop", drop, {"cards": branch})
        )

    def _attack_button(self, kind: AttackKind) -> Button:
        desk, card = self.desk, self.subject
        refusal = declaring.lead_refusal(desk.view, kind, card)
        if not refusal and not declaring.targets(desk.view, kind, card):
            refusal = Reason(f"nothing_to_{kind}")
        aim = desk.to_show(PickTargetPrompt, desk, kind, card, self)
        return self.button(kind, aim, refusal, kind[0])

    def _spy_button(self) -> Button:
        desk, card = self.desk, self.subject
        rivals = [offer.target for offer in desk.decision.offers("spy") if offer.card == card]
        heading = (desk.name(card), desk.say("prompts.spy_on.specials"))
        pick = partial(
            desk.browse, heading, rivals, lambda rival: desk.choose(Choice("spy", card, rival))
        )
        price = desk.view.card(card).amount_of("spy")
        return self.button("spy", pick, spy_refusal(desk.view, card), "u", amount=price)

    def buttons(self) -> Sequence[Sequence[Button]]:
        desk, view, card = self.desk, self.desk.view, self.subject
        no_transfer = transfers.refusal(view, card)
        no_move = placing.move_refusal(view, card)
        rows = [
            [
                self.button("transfer", desk.to_show(send_from, self, card), no_transfer, "t"),
                self.button("move", desk.to_show(MovePrompt, self, card, move_slots), no_move, "m"),
            ],
            [self._attack_button(kind) for kind in declaring.kinds(view) if kind != "control"],
            [self.back_button(), self._drop_button()],
        ]
        if view.card(card).ability("spy") and not view.solo:
            rows.insert(0, [self._spy_button()])
        if ability := abilities.usable(view, card):
            refusal = abilities.refusal(view, card, ability)
            use = desk.to_choose(Choice("use", card))
            rows.insert(0, [self.button(ability.effect, use, refusal, "u", amount=ability.amount)])
        return rows
