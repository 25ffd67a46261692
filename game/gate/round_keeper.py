"""Keeps the phones' round in step with the game: begins it, runs its clocks, and closes it."""

from collections import defaultdict
from typing import Generic

from game.gate import offers
from game.gate.clocks import Clocks, Countdown
from game.gate.gate import Gate
from game.gate.phone_deals import with_revisions
from game.gate.phone_round import Phone, Say, pass_all, redrafted, say_of
from game.gate.sight import Ask
from game.rules.core.decisions import CANCEL
from game.rules.core.engine import S


class RoundKeeper(Generic[S]):
    def __init__(self, gate: Gate[S]) -> None:
        self._gate = gate
        self.phones = defaultdict[int, Phone](Phone)
        # Rises whenever anything that a phone may be told has changed.
        self.changes = 0
        self._go = Clocks(gate)
        # The round that is under way, and the state of the gate that it was worked out for.
        self._round: dict[int, Say[S]] = {}
        self._round_for: object = None
        self._round_after = -1

    def begin_afresh(self) -> None:
        self._round_for = None

    def says(self) -> dict[int, Say[S]]:
        gate = self._gate
        their_go = gate.waits_for_a_phone and not gate.waits_for_a_bot
        if self._round_for != (gate.version, their_go):
            self._round_for, self.changes = (gate.version, their_go), self.changes + 1
            waited_for = [seat for seat in gate.waiting_for if their_go and seat in gate.on_phones]
            self._round = {seat: self._say_of(seat) for seat in waited_for}
            self._round_after = gate.choices_made
            self._go.stop()
            if len(gate.waiting_for) == len(waited_for) == 1:
                self._go.start(self._round[waited_for[0]].question, of_the_room=False)
            for seat in sorted(gate.on_phones):
                self.let_in(seat)
        return self._round

    def _say_of(self, seat: int) -> Say[S]:
        """A draft outlives what leaves the game as it was, such as a change in another seat."""
        gate, earlier = self._gate, self._round.get(seat)
        say = say_of(gate, seat, self.phones[seat])
        if earlier and earlier.is_open and earlier.draft and self._round_after == gate.choices_made:
            return redrafted(gate, say, earlier.draft)
        return say

    def let_in(self, seat: int) -> None:
        """The rules may let a seat act that they do not wait for. Its first offer backs out."""
        gate = self._gate
        if not self.phones[seat].breaking_in or seat in gate.waiting_for or gate.waits_for_a_bot:
            return
        if own := gate.question(seat):
            decision = own.decision._replace(choices=(CANCEL, *own.decision.choices))
            self._round[seat] = Say(own._replace(decision=decision))

    # One phone's part.

    def ready_ask(self, seat: int) -> Ask | None:
        say = self.says().get(seat)
        return say.ask if say and say.is_open else None

    def prepare(self, seat: int) -> bool:
        """One short step towards its ask, whose whole moves are dear. False if none was left."""
        say, phone = self.says().get(seat), self.phones[seat]
        if say is None or not say.is_open or say.ask:
            return False
        if say.moves is None:
            say.planning = say.planning or self._gate.policy.every_move(say.question)
            say.moves = next(say.planning)
            say.steps_planned += 1
            return True
        if say.labelling is None:
            phone.asks += 1
            planned = self._gate.planned(seat, say.question.view)
            say.labelling = offers.labelling(
                phone.asks, say.question, say.moves, self._gate.occupants, planned
            )
        if ask := next(say.labelling):
            ask = with_revisions(self._gate, say, ask)
            is_waited_for = seat in self._gate.waiting_for
            say.ask, say.labelling = ask if is_waited_for else offers.on_breaking_in(ask), None
        return True

    def has_passed(self, seat: int) -> bool:
        say = self.says().get(seat)
        return say is not None and say.passed

    def has_a_draft(self, seat: int) -> bool:
        say = self.says().get(seat)
        return say is not None and say.is_open and bool(say.draft)

    def clock(self, seat: int) -> Countdown | None:
        say = self.says().get(seat)
        if say is None or not say.is_open:
            return None
        go_clock = self.go_clock if seat in self._gate.waiting_for else None
        return say.running_clock(self.phones[seat]) or go_clock

    @property
    def go_clock(self) -> Countdown | None:
        """The time limit of a go, while it runs against a phone. One that is away stops it."""
        asked = self._go.asked
        is_present = asked is not None and self.phones[asked].present
        return self._go.go if self._go.timeout and is_present else None

    # What is answered for them.

    @property
    def due_in(self) -> float | None:
        says = self.says()
        if says and not any(say.is_open for say in says.values()):
            return 0
        return min((clock.left for clock in map(self.clock, says) if clock), default=None)

    def tick(self, seconds: float) -> bool:
        for seat, say in self.says().items():
            clock = self.clock(seat)
            if not (clock and clock.spend(seconds)):
                continue
            if clock is self._go.go and self._go.timeout:
                self._gate.play(seat, [self._go.timeout])
                return True
            say.passed, self.changes = True, self.changes + 1
        return self.close()

    def note_met(self, seat: int, say: Say[S]) -> None:
        """Only as the game moves on: a pass that is held back must leave no trace."""
        if say.first_of and self.phones[seat].present:
            self.phones[seat].met.add(say.first_of)

    def close(self) -> bool:
        says = self.says()
        if not says or any(say.is_open for say in says.values()):
            return False
        for seat, say in says.items():
            self.note_met(seat, say)
        if plain := next((say.plain for say in says.values() if say.plain), None):
            self._gate.settle(plain)
        else:
            pass_all(self._gate, says)
        return True
