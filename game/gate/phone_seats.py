"""The people on phones: each sees and answers in private, and all at the same time."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Generic

from game.content.text import say as words
from game.gate import offers
from game.gate.clocks import Clocks, Countdown
from game.gate.gate import Gate
from game.gate.phone_round import Phone, Say, drafted, pass_all, say_of, without_its_draft
from game.gate.policy import pass_of
from game.gate.public_wait import BigScreen, PublicWait, public_wait
from game.gate.sight import Answer, Ask, RefusedError, Sight
from game.rules.core.decisions import CANCEL, Choice
from game.rules.core.engine import S

_STEPS_OF_A_QUICK_ASK = 30


@dataclass(frozen=True)
class Pace:
    """How a phone is being asked. It is for that phone alone."""

    # Whether its question calls for attention. False if it has none, or nothing to answer with.
    alert: bool = False
    # The whole time of the clock that will answer for it, and what is left; None without one.
    seconds: float | None = None
    left: float | None = None
    can_undo: bool = False
    can_break_in: bool = False
    breaking_in: bool = False
    pass_unless_i_can_answer: bool = False
    # Whether the big screen has yet to show all that has happened, and whether it stands still.
    playing: bool = False
    paused: bool = False


class PhoneSeats(Generic[S]):
    """In a window the bots answer first, then all phones at once, and then the screen."""

    def __init__(self, gate: Gate[S], seats: Iterable[int] = ()) -> None:
        self._gate = gate
        self.mode, self.occupants, self.pack = gate.mode, gate.occupants, gate.pack
        self._phones = defaultdict[int, Phone](Phone)
        self._go = Clocks(gate)
        # The round that is under way, and the state of the gate that it was worked out for.
        self._round: dict[int, Say[S]] = {}
        self._round_for: object = None
        self._changes = 0
        # How often a phone has undone something that the room may have been told.
        self.retractions = 0
        self.big_screen: BigScreen | None = None
        self._screen_state = (False, False)
        self.seat(seats)

    @property
    def seats(self) -> list[int]:
        return sorted(self._gate.on_phones)

    def seat(self, seats: Iterable[int]) -> None:
        """As a game begins or resumes. Later a seat changes hands through `Screen.reseat`."""
        self._gate.on_phones.update(seats)
        self._round_for = None

    @property
    def version(self) -> int:
        """While it stands, so does every sight and pace, but for the time that is left.

        It counts secrets too. A phone is to be sent only what has changed for that phone.
        """
        self._says()
        self._watch_the_screen()
        return self._changes

    def _watch_the_screen(self) -> tuple[bool, bool]:
        screen = self.big_screen
        if screen and self._screen_state != (now := (screen.is_playing, screen.is_paused)):
            self._screen_state, self._changes = now, self._changes + 1
        return self._screen_state

    def _says(self) -> dict[int, Say[S]]:
        gate = self._gate
        their_go = gate.waits_for_a_phone and not gate.waits_for_a_bot
        if self._round_for != (gate.version, their_go):
            self._round_for, self._changes = (gate.version, their_go), self._changes + 1
            waited_for = [seat for seat in gate.waiting_for if their_go and seat in gate.on_phones]
            self._round = {seat: say_of(gate, seat, self._phones[seat]) for seat in waited_for}
            self._go.stop()
            if len(gate.waiting_for) == len(waited_for) == 1:
                self._go.start(self._round[waited_for[0]].question, of_the_room=False)
            for seat in self.seats:
                self._let_in(seat)
        return self._round

    def _let_in(self, seat: int) -> None:
        """The rules may let a seat act that they do not wait for. Its first offer backs out."""
        gate = self._gate
        if not self._phones[seat].breaking_in or seat in gate.waiting_for or gate.waits_for_a_bot:
            return
        if own := gate.question(seat):
            decision = own.decision._replace(choices=(CANCEL, *own.decision.choices))
            self._round[seat] = Say(own._replace(decision=decision))

    # What they see.

    def sight(self, seat: int, since: int = 0) -> Sight[S]:
        return self._sight_with(self.ask(seat), seat, since)

    def sight_so_far(self, seat: int, since: int = 0) -> Sight[S]:
        """Without an ask that is still being prepared."""
        return self._sight_with(self._ready_ask(seat), seat, since)

    def _sight_with(self, ask: Ask | None, seat: int, since: int) -> Sight[S]:
        sight = self._gate.sight_with(ask, seat, since)
        if ask and self._has_a_draft(seat):
            return replace(sight, table=self._round[seat].question.view, window=False)
        return sight

    def stamp(self, seat: int) -> tuple[int, int | None]:
        """While it stands, so does that seat's sight so far."""
        ask = self._ready_ask(seat)
        return self._gate.version, ask.id if ask else None

    def is_slow_to_ask(self, seat: int) -> bool:
        say = self._says().get(seat)
        return say is not None and say.ask is None and say.steps_planned > _STEPS_OF_A_QUICK_ASK

    def ask(self, seat: int) -> Ask | None:
        while self.prepare(seat):
            pass
        return self._ready_ask(seat)

    def _ready_ask(self, seat: int) -> Ask | None:
        say = self._says().get(seat)
        return say.ask if say and say.is_open else None

    def prepare(self, seat: int) -> bool:
        """One short step towards its ask, whose whole moves are dear. False if none was left."""
        say, phone = self._says().get(seat), self._phones[seat]
        if say is None or not say.is_open or say.ask:
            return False
        if say.moves is None:
            say.planning = say.planning or self._gate.policy.every_move(say.question)
            say.moves = next(say.planning)
            say.steps_planned += 1
            return True
        if say.labelling is None:
            phone.asks += 1
            say.labelling = offers.labelling(phone.asks, say.question, say.moves, self.occupants)
        if ask := next(say.labelling):
            is_waited_for = seat in self._gate.waiting_for
            say.ask, say.labelling = ask if is_waited_for else offers.on_breaking_in(ask), None
        return True

    def pace(self, seat: int) -> Pace:
        say, phone, clock = self._says().get(seat), self._phones[seat], self._clock(seat)
        is_asked = say is not None and say.is_open
        among_rivals = bool(self.occupants and self._gate.waiting_for)
        playing, paused = self._watch_the_screen()
        return Pace(
            alert=say is not None and is_asked and (say.matters or clock is None),
            seconds=clock.whole if clock else None,
            left=clock.left if clock else None,
            can_undo=self._has_passed(seat)
            or self._has_a_draft(seat)
            or self._gate.can_undo_for(seat),
            can_break_in=among_rivals and not is_asked,
            breaking_in=phone.breaking_in,
            pass_unless_i_can_answer=phone.pass_unless_i_can_answer,
            playing=playing,
            paused=paused,
        )

    def _has_passed(self, seat: int) -> bool:
        say = self._says().get(seat)
        return say is not None and say.passed

    def _has_a_draft(self, seat: int) -> bool:
        say = self._says().get(seat)
        return say is not None and say.is_open and bool(say.draft)

    def _clock(self, seat: int) -> Countdown | None:
        say = self._says().get(seat)
        if say is None or not say.is_open:
            return None
        go_clock = self.go_clock if seat in self._gate.waiting_for else None
        return say.running_clock(self._phones[seat]) or go_clock

    # What the room sees.

    @property
    def moves(self) -> int:
        return self._gate.phone_moves

    @property
    def absent(self) -> list[int]:
        return [seat for seat in self.seats if not self._phones[seat].present]

    def public_wait(self, last: PublicWait | None) -> PublicWait:
        return public_wait(self._gate, self._says(), last)

    @property
    def go_clock(self) -> Countdown | None:
        """The time limit of a go, while it runs against a phone. One that is away stops it."""
        return self._go.go if self._go.timeout and self._go.asked not in self.absent else None

    # What they answer. Each may raise RefusedError, and then nothing has changed.

    def answer(self, seat: int, answer: Answer) -> None:
        gate, ask = self._gate, self._asked(seat, answer.ask)
        choices, say = offers.chosen(ask, answer), self._round[seat]
        is_a_pass = not say.draft and choices == (pass_of(say.question.decision, seat),)
        is_waited_for, in_a_window = seat in gate.waiting_for, gate.window is not None
        if not is_waited_for and choices == (CANCEL,):
            del self._round[seat]
        elif in_a_window and len(gate.waiting_for) > 1 and is_a_pass:
            say.passed = True
        elif in_a_window and is_waited_for and (further := drafted(gate, say, choices)):
            self._round[seat] = further
        else:
            gate.play(seat, (*gate.to_take_the_floor(seat), *say.draft, *choices))
            self._note_met(seat, say)
            self._fill_in(seat, gate.policy.filled_in_after(say.question.view, choices))
        if in_a_window or not is_waited_for:
            self._phones[seat].breaking_in = False
        self._changes += 1
        if any(each.passed for each in self._says().values()):
            self._close()

    def _fill_in(self, seat: int, choices: Iterable[Choice]) -> None:
        for choice in choices:
            if self._gate.feasible(seat, [choice]):
                self._gate.play(seat, [choice])

    def _asked(self, seat: int, number: int) -> Ask:
        ask = self.ask(seat)
        if not self._gate.waiting_for:
            raise RefusedError(words("gate.refused.over"))
        if ask and type(number) is int and number == ask.id:
            return ask
        was_asked = type(number) is int and 0 < number <= self._phones[seat].asks
        raise RefusedError(words(f"gate.refused.{'stale' if ask or was_asked else 'not_asked'}"))

    def think(self, seat: int, ask: int) -> None:
        """The clock is not to answer this question. A go's time limit runs on."""
        self._asked(seat, ask)
        self._round[seat].thinking = True
        self._changes += 1

    def undo(self, seat: int) -> None:
        """A pass or draft that is held back, or a step of its own that has told nobody anything."""
        if self._has_passed(seat):
            self._reopen(seat)
        elif self._has_a_draft(seat):
            self._round[seat] = without_its_draft(self._gate, self._round[seat])
            self._changes += 1
        elif self._gate.can_undo_for(seat):
            heard = self._gate.heard
            self._gate.undo()
            self.retractions += self._gate.heard < heard
        else:
            raise RefusedError(words("gate.refused.no_undo"))

    def _reopen(self, seat: int) -> None:
        self._round[seat] = replace(self._round[seat], passed=False, thinking=True, ask=None)
        self._changes += 1

    def break_in(self, seat: int) -> None:
        """It is asked at its next chance; or, if it has asked for that already, not after all."""
        phone, say = self._phones[seat], self._says().get(seat)
        phone.breaking_in = not phone.breaking_in
        self._changes += 1
        if seat not in self._gate.waiting_for:
            self._round.pop(seat, None)
            self._let_in(seat)
        elif say and phone.breaking_in and self._gate.window:
            self._round[seat] = say_of(self._gate, seat, phone)

    def wish(self, seat: int, *, pass_unless_i_can_answer: bool) -> None:
        self._phones[seat].pass_unless_i_can_answer = pass_unless_i_can_answer
        self._changes += 1

    def connect(self, seat: int, *, present: bool) -> None:
        """A phone that is away is passed by the clock in the windows that do not concern it."""
        if not present and self._phones[seat].breaking_in:
            self.break_in(seat)
        self._phones[seat].present = present
        self._changes += 1

    # What is answered for them.

    @property
    def due_in(self) -> float | None:
        """The seconds until `tick` has something to do; None if only an answer can bring that."""
        says = self._says()
        if says and not any(say.is_open for say in says.values()):
            return 0
        return min((clock.left for clock in map(self._clock, says) if clock), default=None)

    def tick(self, seconds: float) -> bool:
        """Runs the clocks, and makes one move that is due for the phones. True if it made one."""
        for seat, say in self._says().items():
            clock = self._clock(seat)
            if not (clock and clock.spend(seconds)):
                continue
            if clock is self._go.go and self._go.timeout:
                self._gate.play(seat, [self._go.timeout])
                return True
            say.passed, self._changes = True, self._changes + 1
        return self._close()

    def _note_met(self, seat: int, say: Say[S]) -> None:
        """Only as the game moves on: a pass that is held back must leave no trace."""
        if say.first_of and self._phones[seat].present:
            self._phones[seat].met.add(say.first_of)

    def _close(self) -> bool:
        says = self._says()
        if not says or any(say.is_open for say in says.values()):
            return False
        for seat, say in says.items():
            self._note_met(seat, say)
        if plain := next((say.plain for say in says.values() if say.plain), None):
            self._gate.settle(plain)
        else:
            pass_all(self._gate, says)
        return True
