"""The steps of a seat's own turn: the draw, the takeover, its actions, and a claim."""

from collections.abc import Sequence

from game.content.text import say
from game.gate.inwo import saved_tokens, stoppers
from game.gate.inwo.obvious import fleeting_plays
from game.gate.moves import WholeMove
from game.rules.core.decisions import DONE, Choice, Reason
from game.rules.inwo import goals, rolled_traits
from game.rules.inwo.rivals import main_phase, order, victory
from game.rules.inwo.rivals.main_phase import BUY_GROUP
from game.ui import theme
from game.ui.canvas import Column
from game.ui.widgets import Button, Widgets
from scenes.table.inwo.prompts import targeting
from scenes.table.inwo.prompts.base import Prompt, PromptContext, Rows, when_planned
from scenes.table.inwo.prompts.seated import SeatedPrompt
from scenes.table.inwo.prompts.selection import CardPrompt, mark_own_cards, shortcuts_for
from scenes.table.inwo.prompts.turn import TurnPrompt
from scenes.table.inwo.rivals import overlays
from scenes.table.inwo.rivals.animator import InwoRivalsAnimator
from scenes.table.marks import Mark
from scenes.table.prompts.prompt import ConfirmPrompt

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


def _what_stands_in_the_way(context: PromptContext, rival: int) -> list[str]:
    """How far a rival is over its goal, and which of the seat's cards cannot touch it."""
    told, who = [], context.who(rival)
    standing = context.hot_seat.standings()[rival]
    if standing.met:
        figures = {"have": standing.have, "need": standing.need}
        what, spare = say(f"inwo.count.{standing.counts}"), standing.have - standing.need
        key = "over" if spare else "level"
        told.append(say(f"inwo.in_the_way.{key}", who=who, what=what, spare=spare, **figures))
    if cards := stoppers.shut_out(context.view, context.seat, rival):
        names = context.animator.words.names(cards)
        told.append(say("inwo.in_the_way.immune", who=who, cards=names))
    return told


def _top_rows(prompt: SeatedPrompt) -> Rows:
    """The plays that are easy to miss, as their moment is about to pass, and the hand."""
    timely = fleeting_plays(prompt.context.view, prompt.context.decision)
    return [*shortcuts_for(prompt, timely), prompt.hand_buttons()]


class DrawPrompt(SeatedPrompt):
    def __init__(self, context: PromptContext) -> None:
        spare = "_or_buy" if context.decision.offers("buy") else ""
        super().__init__(context, f"allowance{spare}")
        if context.view.shared_turns and not context.shows_hand:
            self.note = say("inwo.draw_face_down")
        mark_own_cards(self, self, ())

    def make_rows(self) -> Rows:
        context, draws = self.context, self.context.decision.offers("draw")
        if not draws:
            go_on = self.done_button()
            return [*_top_rows(self), [self.buy_button()], [go_on]]
        decline = self.button("no_plot", context.to_choose(DONE), hotkey="n")
        return [
            *_top_rows(self),
            *self.others_buy_rows(),
            [self.buy_button(), decline],
            [self._draw_button(draws[0])],
        ]

    def _draw_button(self, draw: Choice) -> Button:
        """Where the takeover comes next, one press asks for the hand too."""
        context = self.context
        if context.shows_hand or context.view.shared_turns:
            return self.main_button("draw", context.to_choose(draw), "d")

        def draw_and_look() -> None:
            context.hot_seat.expect(context.seat)
            context.choose(draw)

        return self.main_button("draw_and_look", draw_and_look, "d")._replace(key="draw")

    def draw_controls(self, ui: Widgets, column: Column) -> None:
        animator = self.context.animator
        if isinstance(animator, InwoRivalsAnimator) and (order := animator.order_set):
            overlays.draw_order(ui, column.top(overlays.order_height(order)), order, animator.words)


class TakeoverPrompt(SeatedPrompt):
    def __init__(self, context: PromptContext) -> None:
        self._offers = context.decision.offers("take_over")
        duel = "_duel" if context.view.options.players == 2 else ""
        super().__init__(context, f"takeover{duel}" if self._offers else "no_takeover")
        cards = [each.card for each in self._offers]
        for offer in self._offers:
            select = context.to_show(CardPrompt, self, offer.card)
            direct = cards.count(offer.card) == 1
            self.marks.cards[offer.card] = Mark(
                context.to_choose(offer) if direct else select, theme.GREEN, on_grab=select
            )
        self.marks.focus_first(cards)
        mark_own_cards(self, self, ())
        lapsing, saving = saved_tokens.buyers(context.view, context.decision)
        if lapsing and saving:
            self.note = say("inwo.spare_and_saved", cards=context.animator.words.names(saving))
        elif lapsing:
            self.note = say("inwo.spare_tokens")

    def make_rows(self) -> Rows:
        go_on = self.context.to_choose(DONE)
        last = (
            self.button("no_takeover", go_on, hotkey="n")
            if self._offers
            else self.main_button("continue", go_on)
        )
        trade = [self.buy_button(), self.deal_button()]
        return [*_top_rows(self), self.amend_buttons(), trade, [last]]


class ActionPrompt(TurnPrompt):
    def __init__(self, context: PromptContext) -> None:
        view, self._claimants = context.view, _winning_rivals(context)
        self._holders = victory.holders(view, context.seat)
        self._promising: list[str] = []
        self._can_hinder_a_win = False
        super().__init__(
            context,
            f"act.{self._key(context, hopeful=True)}",
            others=context.everyone(self._claimants or self._holders),
        )
        if view.shared_turns:
            self.title = say("inwo.go_title", who=context.who(context.seat))
            self.note = say(f"inwo.go_note.{'more' if view.options.more_action else 'one'}")
        winners = self._claimants or self._holders
        if told := [line for each in winners for line in _what_stands_in_the_way(context, each)]:
            self.note = " ".join(told)
        mark_own_cards(self, self)
        if targeting.leaders(context):
            self.spread(when_planned(context, "", self._show_odds))

    def _show_odds(self, moves: list[WholeMove]) -> None:
        context, loose = self.context, targeting.loose_groups(self.context)
        self._promising = [
            move.target
            for move in moves
            if move.kind == "control" and move.target in loose and move.odds >= _WORTH_A_WARNING
        ]
        if (key := self._key(context, hopeful=bool(moves))) != self._key(context, hopeful=True):
            self.instruction = context.say(f"prompts.act.{key}.do", who=context.who(context.seat))
        targeting.mark_targets(self, moves)
        if winners := self._claimants or self._holders:
            foes = [] if victory.would_share(context.view, context.seat) else winners
            self._can_hinder_a_win = targeting.single_out_stoppers(self, moves, foes)
        mark_own_cards(self, self)
        self.remake_rows()

    def _key(self, context: PromptContext, *, hopeful: bool) -> str:
        view = context.view
        if self._claimants:
            return "share_win" if victory.would_share(view, context.seat) else "stop_them"
        if self._holders:
            return "stop_holders"
        if not context.shows_hand:
            return "face_down"
        if view.options.hold_to_win and goals.has_won(view, context.seat):
            return "goal_met_held"
        if goals.has_won(view, context.seat) and view.turn.round > 1:
            return "goal_met_shared" if view.shared_turns else "goal_met"
        if not targeting.leaders(context):
            return "spent" if context.decision.offers("play") else "done"
        key = "attack" if hopeful else "long_odds"
        return f"{key}_truce" if view.turn.round == 1 else key

    def warning(self, agree: Button) -> Prompt | None:
        context = self.context
        if self._claimants:
            others = context.everyone(self._claimants)
            key = "share_win" if victory.would_share(context.view, context.seat) else "let_win"
            return ConfirmPrompt(self, key, agree, {"others": others})
        warned = context.draft.get(_WARNED)
        if self._promising and not warned and not goals.has_won(context.view, context.seat):
            context.draft[_WARNED], card = 1, context.name(self._promising[0])
            return ConfirmPrompt(self, "could_attack", agree, {"card": card})
        return None

    def make_rows(self) -> Rows:
        context, allows = self.context, self.context.decision.allows
        no_group = (
            None
            if allows(BUY_GROUP)
            else main_phase.once_a_turn_refusal(context.view, "bought_group")
            or Reason("nothing_to_draw")
        )
        buy_group = self.button("buy_group", context.to_choose(BUY_GROUP), no_group, "g")
        others = [self.deal_button(), *self.amend_buttons()]
        if allows(victory.CLAIM):
            others.append(self.button("claim", context.to_choose(victory.CLAIM)))
        idle = not (self._promising or self._can_hinder_a_win or self.has_work)
        end = self.end_button(primary=context.shows_hand and idle)
        plain = end._replace(primary=False)
        if self._could_claim:
            last = [[plain], [self._claim_button()]]
        elif (heir := self._next_person) is not None:
            last = [[plain], [self._pass_on_button(heir)._replace(primary=end.primary)]]
        else:
            last = [[end]]
        return [*_top_rows(self), [self.buy_button(), buy_group], others, *last]

    @property
    def _next_person(self) -> int | None:
        """Another person at this screen whose turn comes straight after this one."""
        context, people = self.context, self.context.hot_seat.people
        if context.view.shared_turns:
            return None
        seat = order.next_seat(context.view)
        return seat if seat in people and seat != context.seat else None

    def _pass_on_button(self, heir: int) -> Button:
        context = self.context

        def end_and_pass_on() -> None:
            context.hot_seat.pass_on_to(heir)
            context.choose(main_phase.END_TURN)

        heir_name = context.hot_seat.occupants[heir].name
        return self.button("end_and_pass_on", self.to_end(end_and_pass_on), heir=heir_name)

    @property
    def _could_claim(self) -> bool:
        view, seat = self.context.view, self.context.seat
        if view.shared_turns or self._claimants:
            return False
        return goals.has_won(view, seat) and victory.may_claim(view, seat)

    def _claim_button(self) -> Button:
        context = self.context

        def end_and_claim() -> None:
            if context.choose(main_phase.END_TURN):
                context.hot_seat.settling.give_ahead(context.seat, victory.CLAIM)

        return self.main_button("end_and_claim", end_and_claim)


class ClosingPrompt(SeatedPrompt):
    def __init__(self, context: PromptContext) -> None:
        rivals = _winning_rivals(context)
        key = "last_chance" if rivals else "closing"
        if rivals and victory.would_share(context.view, context.seat):
            key = "last_chance_to_share"
        super().__init__(context, key, others=context.everyone(rivals))
        mark_own_cards(self, self)

    def make_rows(self) -> Rows:
        go_on = self.context.to_choose(self.context.decision.choices[0])
        return [*_top_rows(self), [self.main_button("continue", go_on)]]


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
