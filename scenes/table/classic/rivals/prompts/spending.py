"""The bidding on an attack, in which any person adds money or steps out."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.content.text import say
from game.gate.classic import stakes
from game.presentation.attack_sheet import Sheet
from game.rules.classic.rivals import contest
from game.rules.core import sums
from game.ui import theme
from game.ui.canvas import Column, split
from game.ui.widgets import Button, Widgets
from scenes.table.classic.prompts.base import PromptContext
from scenes.table.classic.prompts.bribing import ROOM_FOR_A_HEADING, BribePicker
from scenes.table.classic.rivals.holdings import answers_to_an_attack
from scenes.table.classic.rivals.prompts.base import SeatedPrompt, secrets_button
from scenes.table.classic.rivals.prompts.dealing import deal_button
from scenes.table.feed import draw_feed
from scenes.table.marks import Marks
from scenes.table.talk.bargaining import bargain_buttons

_NAMES_IN_A_ROW = 4
_CAPTION_HEIGHT = 16
_MOST_ANSWERS = 2


class SpendingPrompt(SeatedPrompt):
    def __init__(self, context: PromptContext) -> None:
        view, attack = context.view, context.view.current_attack
        parties = {contest.defender(view): "defender", view.turn.seat: "attacker"}
        self._role = parties.get(context.seat, "onlooker")
        super().__init__(context, f"spending.{self._role}", card=context.name(attack.target))
        self.marks = Marks.of_attack(attack.lead, attack.target)
        self._who, self._bribe = context.who(context.seat), BribePicker(context)
        if not contest.purses(view, context.seat):
            card = context.name(attack.target)
            self.instruction = context.say("prompts.spending.shut_out", who=self._who, card=card)
        elif not context.decision.offers("pay"):
            self.instruction = say("classic.tug.no_money", who=self._who)
        if len(context.hot_seat.people) > 1:
            self.instruction += say("classic.tug.others")
        self._extras = [*bargain_buttons(self), deal_button(context), secrets_button(context)]
        self._passers = context.hot_seat.passers(context.seat)
        self._answers: list[Button] = []
        if self._role != "attacker" and context.shows_hand:
            at_stake = stakes.of_attack(view, attack)
            if at_stake.wins and at_stake.odds:
                self._answers = answers_to_an_attack(context)[:_MOST_ANSWERS]

    @property
    def _is_hopeless(self) -> bool:
        return self._role == "attacker" and not sums.chance(self.sheet.needed)

    @property
    def sheet(self) -> Sheet:
        return self._bribe.sheet

    def _turn_to(self, seat: int) -> None:
        self.context.hot_seat.wait_for_the_answer()
        self.context.show(SpendingPrompt(self.context.of(seat)))

    def _pay(self) -> None:
        """As much of the draft as the treasuries hold. Any answer to it asks this seat again."""
        if not self.context.choose(*self._bribe.with_closing()):
            self._bribe.choose([])
            self.instruction = say("classic.tug.nothing_paid", who=self._who)

    def _no_bid_button(self) -> Button:
        """A party speaks only for itself, so that it cannot roll over those who might outbid it."""
        context, waiting = self.context, self.context.decision.seats
        own_pass = context.decision.offers("pass")
        is_last = waiting == (context.seat,)
        if is_last or (self._role == "onlooker" and len(self._passers) == len(waiting)):
            name = "all_pass" if self._role == "attacker" else "let_them_roll"
            name = "give_up" if self._is_hopeless else name
            return self.button(name, context.pass_for_all, hotkey="r")._replace(key="all_pass")
        if own_pass:
            return self.button("step_out", context.to_choose(*own_pass), None, "x", who=self._who)
        ask = partial(self._turn_to, waiting[0])
        return self.button("ask_next", ask, who=context.who(waiting[0]))

    def buttons(self) -> Sequence[Sequence[Button]]:
        context, main, row = self.context, self._no_bid_button(), []
        if call_off := context.decision.offers("cancel"):
            row.append(self.button("call_off", context.to_choose(*call_off)))
        if total := self._bribe.total:
            row.append(main._replace(label=say("classic.tug.no_bid")))
            main = self.button("pay", self._pay, amount=total, who=self._who)
        elif self._answers:  # to pass may be to lose the game
            row.append(main)
            main = self._answers[0]
        others = [[answer] for answer in self._answers if answer is not main]
        gives_up = self._is_hopeless and not total
        rows = (self._extras, row, *others, [main._replace(primary=not gives_up)])
        return [each for each in rows if each]

    def _draw_bidders(self, ui: Widgets, column: Column) -> None:
        """From the foot upwards, so that the names stand right over the prices."""
        people = self.context.hot_seat.people
        if len(people) == 1:
            return
        rows = [people[at : at + _NAMES_IN_A_ROW] for at in range(0, len(people), _NAMES_IN_A_ROW)]
        for seats in reversed(rows):
            row = column.bottom(38 if len(rows) == 1 else 26, 4)
            for seat, place in zip(seats, split(row, *[1] * len(seats), gap=4), strict=True):
                self._draw_bidder(ui, place, seat)
        if column.free.height >= _CAPTION_HEIGHT:
            caption = column.bottom(_CAPTION_HEIGHT, 2)
            ui.canvas.label(say("classic.tug.who"), theme.SECTION, caption, "center")

    def _draw_bidder(self, ui: Widgets, place: FRect, seat: int) -> None:
        """The one who is bidding is filled with their colour."""
        occupant, chosen = self.context.hot_seat.occupants[seat], seat == self.context.seat
        tip = say("classic.tug.tip", who=occupant.name)
        ui.button(place, Button(f"tug.{seat}", "", partial(self._turn_to, seat), tip))
        if chosen:
            ui.canvas.plate(place, (occupant.colour,), radius=6)
        style = theme.NUMBER.tinted(theme.INK if chosen else occupant.colour)
        ui.canvas.text(occupant.name, style, place.center, "center", place.width - 6)

    def draw(self, ui: Widgets, column: Column) -> None:
        colour = self.context.hot_seat.occupants[self.context.seat].colour
        if column.free.height >= ROOM_FOR_A_HEADING:
            ui.heading(column, self.title, theme.HEADING.sized(22).tinted(colour))
        self.draw_buttons(ui, column)
        self.draw_controls(ui, column)
        self._bribe.draw(ui, column)
        self._draw_bidders(ui, column)
        draw_feed(ui, column, self.context.animator.log)
