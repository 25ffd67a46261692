"""The steps of a seat's own turn: the draw, the takeover, its actions, and a claim."""

from collections.abc import Sequence
from functools import cached_property

from game.content.text import say
from game.rules.core import sums
from game.rules.core.decisions import DONE, Choice, Reason
from game.rules.inwo import goals, rolled_traits, windows
from game.rules.inwo.rivals import main_phase, victory
from game.rules.inwo.rivals.main_phase import BUY_GROUP, END_TURN
from game.ui import theme
from game.ui.canvas import Column
from game.ui.widgets import Button, Widgets
from scenes.table.inwo.prompts import plays
from scenes.table.inwo.prompts.base import PromptContext
from scenes.table.inwo.rivals import overlays
from scenes.table.inwo.rivals.animator import InwoRivalsAnimator
from scenes.table.inwo.rivals.prompts import aiming
from scenes.table.inwo.rivals.prompts.base import Rows, SeatedPrompt
from scenes.table.inwo.rivals.prompts.selection import CardPrompt, mark_own_cards
from scenes.table.marks import Mark
from scenes.table.prompts.prompt import ConfirmPrompt
from scenes.table.wording import percent

_NOW_OR_NEVER = {"start", "tokens", "takeover", "end"}
# Kept in the draft, so that a seat is warned once of an attack that it has not made.
_WARNED = "warned"
_WORTH_A_WARNING = 0.7


def _winning_rivals(context: PromptContext) -> list[int]:
    view = context.view
    return [
        seat
        for seat in view.turn.claimants
        if seat != context.seat and rolled_traits.could_win(view, seat)
    ]


class _OwnTurnPrompt(SeatedPrompt):
    def timely_plays(self) -> Rows:
        """Buttons for the plays that are easy to miss, as their moment is about to pass."""
        context = self.context
        offers = context.decision.offers("play")
        return plays.shortcuts(
            self, [o for o in offers if _NOW_OR_NEVER & {*windows.play_of(context.view, o).when}]
        )

    def _make_rows(self) -> Rows:
        return []

    @cached_property
    def _rows(self) -> Rows:
        return [*self.timely_plays(), *self.hand_row(), *self._make_rows()]

    def buttons(self) -> Sequence[Sequence[Button]]:
        return self._rows


class DrawPrompt(_OwnTurnPrompt):
    def __init__(self, context: PromptContext) -> None:
        spare = "_or_buy" if context.decision.offers("buy") else ""
        super().__init__(context, f"allowance{spare}")
        mark_own_cards(self, self, ())

    def _make_rows(self) -> Rows:
        context, draws = self.context, self.context.decision.offers("draw")
        if not draws:
            return [[self.buy_button()], [self.main_button("continue", context.to_choose(DONE))]]
        decline = self.button("no_plot", context.to_choose(DONE), hotkey="n")
        return [
            *self.others_buy_rows(),
            [self.buy_button(), decline],
            [self.main_button("draw", context.to_choose(*draws), "d")],
        ]

    def draw_controls(self, ui: Widgets, column: Column) -> None:
        animator = self.context.animator
        if isinstance(animator, InwoRivalsAnimator) and (order := animator.order_set):
            overlays.draw_order(ui, column.top(overlays.order_height(order)), order, animator.words)


class TakeoverPrompt(_OwnTurnPrompt):
    def __init__(self, context: PromptContext) -> None:
        self._offers = context.decision.offers("take_over")
        duel = "_duel" if context.view.options.players == 2 else ""
        super().__init__(context, f"takeover{duel}" if self._offers else "no_takeover")
        cards = [each.card for each in self._offers]
        for offer in self._offers:
            select = context.to_show(CardPrompt, self, offer.card)
            direct = cards.count(offer.card) == 1
            self.marks.cards[offer.card] = Mark(
                context.to_choose(offer) if direct else select, theme.GREEN
            )
        self.marks.focus_first(cards)
        mark_own_cards(self, self, ())
        if context.decision.offers("buy"):
            self.note = say("inwo.spare_tokens")

    def _make_rows(self) -> Rows:
        go_on = self.context.to_choose(DONE)
        last = (
            self.button("no_takeover", go_on, hotkey="n")
            if self._offers
            else self.main_button("continue", go_on)
        )
        return [[self.buy_button(), self.deal_button()], [last]]


class ActionPrompt(_OwnTurnPrompt):
    def __init__(self, context: PromptContext) -> None:
        view = context.view
        self._best = {
            card: odds
            for card in aiming.in_sight(context)
            if not view.structure_of(card) and (odds := aiming.best_odds(context, "control", card))
        }
        self._promising = [
            card for card, odds in self._best.items() if sums.chance(odds.aided) >= _WORTH_A_WARNING
        ]
        rivals = self._claimants = _winning_rivals(context)
        # The rivals whose Groups have been marked with their chances.
        self._appraised = {context.seat}
        super().__init__(
            context,
            f"act.{self._key(context, rivals)}",
            others=context.everyone(rivals),
        )
        if view.shared_turns:
            self.title = say("inwo.go_title", who=context.who(context.seat))
            self.note = say(f"inwo.go_note.{'more' if view.options.more_action else 'one'}")
        if aiming.leaders(context):
            self._mark_targets(aiming.in_sight(context))
        mark_own_cards(self, self)

    def _key(self, context: PromptContext, claimants: list[int]) -> str:
        view = context.view
        if claimants:
            return "stop_them"
        if not context.shows_hand:
            return "face_down"
        if goals.has_won(view, context.seat) and view.turn.round > 1:
            return "goal_met_shared" if view.shared_turns else "goal_met"
        if not aiming.leaders(context):
            return "spent" if context.decision.offers("play") else "done"
        in_reach = any(sums.chance(odds.aided) for odds in self._best.values())
        return ("attack" if in_reach else "long_odds") + "_truce" * (view.turn.round == 1)

    def draw(self, ui: Widgets, column: Column, pointed: str, /) -> None:
        """The chances against a rival are worked out when the table turns to them."""
        context, seat = self.context, self.context.animator.board.tableau.focus
        if seat not in self._appraised and aiming.leaders(context):
            self._appraised.add(seat)
            cards = context.view.players[seat].structure.groups
            found = {card: aiming.best_odds(context, "control", card) for card in cards}
            self._best |= {card: odds for card, odds in found.items() if odds}
            self._mark_targets([card for card in cards if found[card]])
        super().draw(ui, column, pointed)

    def _mark_targets(self, cards: list[str]) -> None:
        context = self.context
        for card in cards:
            if card not in context.player.structure:
                select = context.to_show(aiming.PickLeadPrompt, context, self, "control", card)
                odds = self._best.get(card)
                tag = percent(odds.aided) if odds and sums.chance(odds.aided) else ""
                self.marks.cards[card] = Mark(select, theme.GREEN * bool(tag), tag, on_grab=select)

    def _end(self) -> None:
        context = self.context
        warned = context.draft.get(_WARNED)
        agree = self.button("end_anyway", context.to_choose(END_TURN), hotkey="e")._replace(
            key="end_turn"
        )
        if self._claimants:
            others = context.everyone(self._claimants)
            context.show(ConfirmPrompt(self, "let_win", agree, {"others": others}))
        elif self._promising and not warned and not goals.has_won(context.view, context.seat):
            context.draft[_WARNED], card = 1, context.name(self._promising[0])
            context.show(ConfirmPrompt(self, "could_attack", agree, {"card": card}))
        else:
            context.choose(END_TURN)

    def _make_rows(self) -> Rows:
        context, allows = self.context, self.context.decision.allows
        no_group = (
            None
            if allows(BUY_GROUP)
            else main_phase.once_a_turn_refusal(context.view, "bought_group")
            or Reason("nothing_to_draw")
        )
        name = "pass_go" if context.view.shared_turns else "end_turn"
        end = self.button(name, self._end, hotkey="e")._replace(key="end_turn")
        claim = [self.button("claim", context.to_choose(victory.CLAIM))] * allows(victory.CLAIM)
        idle = not self._promising and context.shows_hand
        return [
            [
                self.buy_button(),
                self.button("buy_group", context.to_choose(BUY_GROUP), no_group, "g"),
            ],
            [self.deal_button(), *claim, end._replace(primary=idle)],
        ]


class ClosingPrompt(_OwnTurnPrompt):
    def __init__(self, context: PromptContext) -> None:
        rivals = _winning_rivals(context)
        super().__init__(
            context,
            "last_chance" if rivals else "closing",
            others=context.everyone(rivals),
        )
        mark_own_cards(self, self)

    def _make_rows(self) -> Rows:
        return [
            [self.main_button("continue", self.context.to_choose(self.context.decision.choices[0]))]
        ]


class ClaimPrompt(SeatedPrompt):
    def __init__(self, context: PromptContext) -> None:
        key = "claim_shared" if context.view.shared_turns else "claim"
        super().__init__(
            context, key if goals.has_won(context.view, context.seat) else "claim_by_luck"
        )

    def buttons(self) -> Sequence[Sequence[Button]]:
        choose = self.context.to_choose
        return [
            [self.button("not_yet", choose(DONE), hotkey="n")],
            [self.main_button("claim", choose(Choice("claim")))],
        ]
