"""The player's turn: nothing selected, or one of their own cards."""

from collections.abc import Sequence
from functools import partial

from game.content.text import say
from game.rules.classic import abilities, allowances, declaring, placing, transfers, turn
from game.rules.classic.cards import AttackKind
from game.rules.classic.effects_in_force import ability_of, amount_of
from game.rules.classic.rivals.turns import spy_refusal
from game.rules.core.decisions import Choice, Reason
from game.ui import theme
from game.ui.canvas import Column
from game.ui.widgets import Button, Widgets
from scenes.table.classic.prompts.base import Prompt, PromptContext
from scenes.table.classic.prompts.ending import TurnEnder
from scenes.table.classic.prompts.money import as_payee, receivers, send_from
from scenes.table.classic.prompts.moving import move_slots
from scenes.table.classic.prompts.specials import mark_hand
from scenes.table.classic.prompts.targeting import PickTargetPrompt, Targets, foreign_groups
from scenes.table.marks import Mark
from scenes.table.prompts.placing import MovePrompt
from scenes.table.prompts.prompt import ConfirmPrompt


class TurnPrompt(Prompt):
    def __init__(self, context: PromptContext, *, winning: bool) -> None:
        view, attacks = context.view, context.decision.offers("attack")
        targets = Targets(context, foreign_groups(context) if view.turn.actions else [])
        hopeful = targets.hold_any_hope
        self._targets, self._winning = targets, winning
        self._is_over = winning or not hopeful
        idle = "no_takeover" if view.turn.actions else "spent"
        plays = (play.card for play in context.decision.offers("play"))
        bribery = next((context.name(c) for c in plays if view.card(c).ability("bribe")), "")
        key = "act" if hopeful else "special_takeover" if bribery else idle
        super().__init__(context, "turn.goal_met" if winning else f"turn.{key}", card=bribery)
        self._ender = TurnEnder(self)
        self.spread(targets.marking(self.marks, focus=not winning))
        leads = {offer.card for offer in attacks if offer.option == "control"}
        for card in view.active.structure.nodes:
            select = context.to_show(_CardPrompt, self, card)
            halo = theme.GOLD + "B0" if card in leads else ""
            spent = view.turn.actions and declaring.participation_refusal(view, card)
            tag = say("table.tag.spent") if spent else ""
            self.marks.cards[card] = Mark(select, halo, tag, on_grab=select)

    def _checked(self, button: Button) -> Button:
        """The end of a turn cannot be undone, so it asks first if a likely takeover is left."""
        if self._winning or not (self._targets.hold_an_easy_takeover and button.action):
            return button
        values = {"actions": say("prompts.actions", amount=self.context.view.turn.actions)}
        ask = self.context.to_show(ConfirmPrompt, self, "end_early", button, values)
        return button._replace(action=ask)

    def _lesser_endings(self) -> list[Button]:
        context, ender = self.context, self._ender
        ways = [
            self._checked(way) for way in (*ender.ability_buttons(), ender.gather_button()) if way
        ]
        view, refusal = context.view, turn.pass_refusal(context.view)
        # Until an action is spent, it is not plain why passing has gone.
        if not refusal or view.turn.actions >= allowances.actions(view):
            choose, reward = context.to_choose(turn.PASS), allowances.pass_reward(view)
            ways.append(self.button("pass", choose, refusal, "p", amount=reward))
        return ways

    def buttons(self) -> Sequence[Sequence[Button]]:
        end = self._checked(self._ender.end_button())
        if self.context.hot_seat.settling.coming:  # only the ending that is counted down
            return [[], [end._replace(primary=True)]]
        view, lesser = self.context.view, self._lesser_endings()
        gather = self._ender.gather_button()
        if gather and view.solo and self._is_over and not self._winning:
            return [[way._replace(primary=way.key == gather.key) for way in lesser], [end]]
        return [lesser, [end._replace(primary=self._is_over)]]

    def draw_buttons(self, ui: Widgets, column: Column) -> None:
        """End Turn is always at the foot, under the smaller buttons that also end the turn."""
        *others, lesser, end = self.buttons()
        ui.row(column.bottom(40), end)
        if lesser:
            for button in reversed(lesser):
                ui.button(column.bottom(26, 3).inflate(-28, 0), button)
            ui.canvas.label(
                say("prompts.other_endings"), theme.CAPTION, column.bottom(16), "center"
            )
        for row in reversed(others):
            ui.row(column.bottom(32), row)


class _CardPrompt(Prompt):
    """One of the player's cards is selected: targets and free arrows light up."""

    selection = True

    def __init__(self, parent: Prompt, card: str) -> None:
        context, view = parent.context, parent.context.view
        refusal = declaring.lead_refusal(view, "control", card)
        targets = foreign_groups(context)
        able = "lead" if targets else "no_pool"
        key = "idle" if refusal else able
        super().__init__(
            context, f"card.{key}", parent, card=context.name(card), why=context.why(refusal)
        )
        self.subject = card
        structure = view.active.structure
        self.spread(Targets(context, targets, card).marking(self.marks, focus=not refusal))
        payees = receivers(context, card)
        for other in structure.nodes:
            select = context.to_show(_CardPrompt, parent, other)
            payee = as_payee(parent, card, other) if other in payees else Mark()
            self.marks.cards[other] = payee._replace(action=select, on_grab=select)
            # In the bar too, as the dragged card covers the one that it is dropped on.
            self.instruction = payee.tip or self.instruction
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
        context, card = self.context, self.subject
        refusal = turn.drop_refusal(context.view, card)
        return self.button("drop", context.to_choose(Choice("drop", card)), refusal, "x")

    def _attack_button(self, kind: AttackKind) -> Button:
        context, card = self.context, self.subject
        refusal = declaring.lead_refusal(context.view, kind, card)
        if not refusal and not declaring.targets(context.view, kind, card):
            refusal = Reason(f"nothing_to_{kind}")
        aim = context.to_show(PickTargetPrompt, context, kind, card, self)
        return self.button(kind, aim, refusal, kind[0])

    def _spy_button(self) -> Button:
        context, card = self.context, self.subject
        rivals = [offer.target for offer in context.decision.offers("spy") if offer.card == card]
        heading = (context.name(card), context.say("prompts.spy_on.specials"))
        pick = partial(
            context.browse,
            heading,
            rivals,
            lambda rival: context.choose(Choice("spy", card, rival)),
        )
        price = amount_of(context.view, card, "spy")
        return self.button("spy", pick, spy_refusal(context.view, card), "u", amount=price)

    def buttons(self) -> Sequence[Sequence[Button]]:
        context, view, card = self.context, self.context.view, self.subject
        no_transfer = transfers.refusal(view, card)
        no_move = placing.move_refusal(view, card)
        rows = [
            [
                self.button("transfer", context.to_show(send_from, self, card), no_transfer, "t"),
                self.button(
                    "move", context.to_show(MovePrompt, self, card, move_slots), no_move, "m"
                ),
            ],
            [self._attack_button(kind) for kind in declaring.kinds(view) if kind != "control"],
            [self.back_button(), self._drop_button()],
        ]
        if ability_of(view, card, "spy") and not view.solo:
            rows.insert(0, [self._spy_button()])
        if ability := abilities.usable(view, card):
            refusal = abilities.refusal(view, card, ability)
            use = context.to_choose(Choice("use", card))
            rows.insert(0, [self.button(ability.effect, use, refusal, "u", amount=ability.amount)])
        return rows
