"""The bidding on an attack, in which any person adds money or steps out."""

from collections.abc import Sequence
from functools import partial

from game.content.text import say
from game.rules.classic.rivals import contest
from game.rules.core.decisions import Reason
from game.ui import theme
from game.ui.canvas import Column
from game.ui.widgets import Button, Widgets
from scenes.table.attack_sheet import Sheet
from scenes.table.classic.prompts.base import PromptContext
from scenes.table.classic.prompts.bribing import ROOM_FOR_A_HEADING, BribePicker
from scenes.table.classic.rivals.prompts.base import SeatedPrompt, secrets_button
from scenes.table.classic.rivals.prompts.dealing import deal_button
from scenes.table.marks import Marks

_NAMES_IN_A_ROW = 4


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
        self._extras = [deal_button(context), secrets_button(context)]
        self._passers = context.hot_seat.passers(context.seat)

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

    def _mute(self) -> None:
        self.context.hot_seat.mute(self.context.seat)
        self.context.choose(*self.context.decision.offers("pass"))

    def _no_bid_button(self) -> Button:
        """A party speaks only for itself, so that it cannot roll over those who might outbid it."""
        context, waiting = self.context, self.context.decision.seats
        own_pass = context.decision.offers("pass")
        is_last = waiting == (context.seat,)
        if is_last or (self._role == "onlooker" and len(self._passers) == len(waiting)):
            return self.button("all_pass", context.pass_for_all, hotkey="r")
        if own_pass:
            return self.button("step_out", context.to_choose(*own_pass), None, "x", who=self._who)
        ask = partial(self._turn_to, waiting[0])
        return self.button("ask_next", ask, who=context.who(waiting[0]))

    def buttons(self) -> Sequence[Sequence[Button]]:
        context, main, row = self.context, self._no_bid_button(), []
        if self._role == "onlooker":
            gone = None if context.decision.offers("pass") else Reason("not_waited_for")
            row.append(self.button("mute", self._mute, gone, "m"))
        elif call_off := context.decision.offers("cancel"):
            row.append(self.button("call_off", context.to_choose(*call_off)))
        if total := self._bribe.total:
            row.append(main._replace(label=say("classic.tug.no_bid")))
            main = self.button("pay", self._pay, amount=total, who=self._who)
        return [each for each in (self._extras, row, [main._replace(primary=True)]) if each]

    def _draw_bidders(self, ui: Widgets, column: Column) -> None:
        context, people = self.context, self.context.hot_seat.people
        names = [
            Button(
                f"tug.{seat}",
                context.who(seat),
                partial(self._turn_to, seat),
                say("classic.tug.tip", who=context.who(seat)),
                chosen=seat == context.seat,
            )
            for seat in people
        ]
        for first in range(0, len(names), _NAMES_IN_A_ROW) if len(names) > 1 else ():
            ui.row(column.top(28, 4), names[first : first + _NAMES_IN_A_ROW])

    def draw(self, ui: Widgets, column: Column) -> None:
        colour = self.context.hot_seat.occupants[self.context.seat].colour
        if column.free.height >= ROOM_FOR_A_HEADING:
            ui.heading(column, self.title, theme.HEADING.sized(22).tinted(colour))
        self._draw_bidders(ui, column)
        self.draw_buttons(ui, column)
        self.draw_controls(ui, column)
        self._bribe.draw(ui, column)
