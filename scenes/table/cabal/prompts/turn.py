"""The steps of a seat's own turn: the draw, the takeover, its actions, and a claim."""

from collections.abc import Sequence
from functools import cached_property

from game.content.text import say
from game.rules.core import sums
from game.rules.core.decisions import DONE, Choice, Reason
from game.rules.inwo import fickle, goals, windows
from game.rules.inwo.rivals import main_phase, victory
from game.rules.inwo.rivals.main_phase import BUY_GROUP, END_TURN
from game.ui import theme
from game.ui.canvas import Column
from game.ui.widgets import Button, Widgets
from scenes.table.cabal import overlays
from scenes.table.cabal.host import Host
from scenes.table.cabal.prompts import aiming
from scenes.table.cabal.prompts.base import Rows, SeatedPrompt
from scenes.table.cabal.prompts.selection import CardPrompt, mark_own_cards
from scenes.table.inwo.prompts import plays
from scenes.table.inwo.prompts.base import Desk
from scenes.table.marks import Mark
from scenes.table.prompts.prompt import ConfirmPrompt
from scenes.table.wording import percent

_NOW_OR_NEVER = {"start", "tokens", "takeover", "end"}
_WORTH_A_WARNING = 0.7


def _winning_rivals(desk: Desk) -> list[int]:
    view = desk.view
    return [
        seat for seat in view.turn.claimants if seat != desk.seat and fickle.could_win(view, seat)
    ]


class _OwnTurnPrompt(SeatedPrompt):
    def timely_plays(self) -> Rows:
        """Buttons for the plays that are easy to miss, as their moment is about to pass."""
        desk = self.desk
        offers = desk.decision.offers("play")
        return plays.shortcuts(
            self, [o for o in offers if _NOW_OR_NEVER & {*windows.play_of(desk.view, o).when}]
        )

    def _make_rows(self) -> Rows:
        return []

    @cached_property
    def _rows(self) -> Rows:
        return [*self.timely_plays(), *self.hand_row(), *self._make_rows()]

    def buttons(self) -> Sequence[Sequence[Button]]:
        return self._rows


class DrawPrompt(_OwnTurnPrompt):
    def __init__(self, host: Host, desk: Desk) -> None:
        spare = "_or_buy" if desk.decision.offers("buy") else ""
        super().__init__(host, desk, f"allowance{spare}")
        mark_own_cards(self, self, ())

    def _make_rows(self) -> Rows:
        desk, draws = self.desk, self.desk.decision.offers("draw")
        if not draws:
            return [[self.buy_button()], [self.main_button("continue", desk.to_choose(DONE))]]
        decline = self.button("no_plot", desk.to_choose(DONE), hotkey="n")
        return [
            *self.others_buy_rows(),
            [self.buy_button(), decline],
            [self.main_button("draw", desk.to_choose(*draws), "d")],
        ]

    def draw_controls(self, ui: Widgets, column: Column) -> None:
        if order := self.host.director.order_set:
            overlays.draw_order(
                ui, column.top(overlays.order_height(order)), order, self.host.words
            )


class TakeoverPrompt(_OwnTurnPrompt):
    def __init__(self, host: Host, desk: Desk) -> None:
        self._offers = desk.decision.offers("take_over")
        duel = "_duel" if desk.view.options.players == 2 else ""
        super().__init__(host, desk, f"takeover{duel}" if self._offers else "no_takeover")
        cards = [each.card for each in self._offers]
        for offer in self._offers:
            select = desk.to_show(CardPrompt, self, offer.card)
            direct = cards.count(offer.card) == 1
            self.marks.cards[offer.card] = Mark(
                desk.to_choose(offer) if direct else select, theme.GREEN
            )
        self.marks.focus_first(cards)
        mark_own_cards(self, self, ())
        if desk.decision.offers("buy"):
            self.note = say("cabal.spare_tokens")

    def _make_rows(self) -> Rows:
        go_on = self.desk.to_choose(DONE)
        last = (
            self.button("no_takeover", go_on, hotkey="n")
            if self._offers
            else self.main_button("continue", go_on)
        )
        return [[self.buy_button(), self.deal_button()], [last]]


class ActionPrompt(_OwnTurnPrompt):
    def __init__(self, host: Host, desk: Desk) -> None:
        view = desk.view
        self._best = {
            card: odds
            for card in aiming.in_sight(host, desk)
            if not view.structure_of(card) and (odds := aiming.best_odds(desk, "control", card))
        }
        self._promising = [
            card for card, odds in self._best.items() if sums.chance(odds.aided) >= _WORTH_A_WARNING
        ]
        rivals = self._claimants = _winning_rivals(desk)
        # The rivals whose Groups have been marked with their chances.
        self._appraised = {desk.seat}
        super().__init__(
            host, desk, f"act.{self._key(host, desk, rivals)}", others=host.words.everyone(rivals)
        )
        if view.shared_turns:
            self.title = say("cabal.go_title", who=host.words.who(desk.seat))
            self.note = say(f"cabal.go_note.{'more' if view.options.more_action else 'one'}")
        if aiming.leaders(desk):
            self._mark_targets(aiming.in_sight(host, desk))
        mark_own_cards(self, self)

    def _key(self, host: Host, desk: Desk, claimants: list[int]) -> str:
        view = desk.view
        if claimants:
            return "stop_them"
        if not host.shows_hand(desk.seat):
            return "face_down"
        if goals.has_won(view, desk.seat) and view.turn.round > 1:
            return "goal_met_shared" if view.shared_turns else "goal_met"
        if not aiming.leaders(desk):
            return "spent" if desk.decision.offers("play") else "done"
        in_reach = any(sums.chance(odds.aided) for odds in self._best.values())
        return ("attack" if in_reach else "long_odds") + "_truce" * (view.turn.round == 1)

    def draw(self, ui: Widgets, column: Column, pointed: str, /) -> None:
        """The chances against a rival are worked out when the table turns to them."""
        desk, seat = self.desk, self.desk.director.board.tableau.focus
        if seat not in self._appraised and aiming.leaders(desk):
            self._appraised.add(seat)
            cards = desk.view.players[seat].structure.groups
            found = {card: aiming.best_odds(desk, "control", card) for card in cards}
            self._best |= {card: odds for card, odds in found.items() if odds}
            self._mark_targets([card for card in cards if found[card]])
        super().draw(ui, column, pointed)

    def _mark_targets(self, cards: list[str]) -> None:
        desk = self.desk
        for card in cards:
            if card not in desk.player.structure:
                select = desk.to_show(aiming.PickLeadPrompt, self.host, desk, self, "control", card)
                odds = self._best.get(card)
                tag = percent(odds.aided) if odds and sums.chance(odds.aided) else ""
                self.marks.cards[card] = Mark(select, theme.GREEN * bool(tag), tag, on_grab=select)

    def _end(self) -> None:
        desk = self.desk
        host, occasion = self.host, (desk.seat, desk.view.turn.number)
        agree = self.button("end_anyway", desk.to_choose(END_TURN), hotkey="e")._replace(
            key="end_turn"
        )
        if self._claimants:
            others = host.words.everyone(self._claimants)
            desk.show(ConfirmPrompt(self, "let_win", agree, {"others": others}))
        elif (
            self._promising and host.warned != occasion and not goals.has_won(desk.view, desk.seat)
        ):
            host.warned, card = occasion, desk.name(self._promising[0])
            desk.show(ConfirmPrompt(self, "could_attack", agree, {"card": card}))
        else:
            desk.choose(END_TURN)

    def _make_rows(self) -> Rows:
        desk, allows = self.desk, self.desk.decision.allows
        no_group = (
            None
            if allows(BUY_GROUP)
            else main_phase.once_a_turn_refusal(desk.view, "bought_group")
            or Reason("nothing_to_draw")
        )
        name = "pass_go" if desk.view.shared_turns else "end_turn"
        end = self.button(name, self._end, hotkey="e")._replace(key="end_turn")
        claim = [self.button("claim", desk.to_choose(victory.CLAIM))] * allows(victory.CLAIM)
        idle = not self._promising and self.host.shows_hand(desk.seat)
        return [
            [self.buy_button(), self.button("buy_group", desk.to_choose(BUY_GROUP), no_group, "g")],
            [self.deal_button(), *claim, end._replace(primary=idle)],
        ]


class ClosingPrompt(_OwnTurnPrompt):
    def __init__(self, host: Host, desk: Desk) -> None:
        rivals = _winning_rivals(desk)
        super().__init__(
            host, desk, "last_chance" if rivals else "closing", others=host.words.everyone(rivals)
        )
        mark_own_cards(self, self)

    def _make_rows(self) -> Rows:
        return [[self.main_button("continue", self.desk.to_choose(self.desk.decision.choices[0]))]]


class ClaimPrompt(SeatedPrompt):
    def __init__(self, host: Host, desk: Desk) -> None:
        key = "claim_shared" if desk.view.shared_turns else "claim"
        super().__init__(
            host, desk, key if goals.has_won(desk.view, desk.seat) else "claim_by_luck"
        )

    def buttons(self) -> Sequence[Sequence[Button]]:
        choose = self.desk.to_choose
        return [
            [self.button("not_yet", choose(DONE), hotkey="n")],
            [self.main_button("claim", choose(Choice("claim")))],
        ]
