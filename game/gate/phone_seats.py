"""The people on phones: each sees and answers in private, and all at the same time."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Generic

from game.content.text import say as words
from game.gate import offers, phone_deals
from game.gate.clocks import Countdown
from game.gate.gate import Gate
from game.gate.phone_pace import Pace
from game.gate.phone_round import drafted, redrafted, say_of
from game.gate.policy import pass_of
from game.gate.public_wait import BigScreen, PublicWait, public_wait
from game.gate.round_keeper import RoundKeeper
from game.gate.sight import Answer, Ask, RefusedError, Sight
from game.rules.core.decisions import CANCEL, Choice
from game.rules.core.engine import S

_STEPS_OF_A_QUICK_ASK = 30


class PhoneSeats(Generic[S]):
    """In a window the bots answer first, then all phones at once, and then the screen."""

    def __init__(self, gate: Gate[S], seats: Iterable[int] = ()) -> None:
        self._gate = gate
        self.mode, self.occupants, self.pack = gate.mode, gate.occupants, gate.pack
        self._keeper = RoundKeeper(gate)
        self._phones = self._keeper.phones
        # How often a phone has undone something that the room may have been told.
        self.retractions = 0
        self.big_screen: BigScreen | None = None
        self._screen_state = (False, False, False)
        self.seat(seats)

    @property
    def seats(self) -> list[int]:
        return sorted(self._gate.on_phones)

    def seat(self, seats: Iterable[int]) -> None:
        """As a game begins or resumes. Later a seat changes hands through `Screen.reseat`."""
        self._gate.on_phones.update(seats)
        self._keeper.begin_afresh()

    @property
    def version(self) -> int:
        """While it stands, so does every sight and pace, but for the time that is left.

        It counts secrets too. A phone is to be sent only what has changed for that phone.
        """
        self._keeper.says()
        self._watch_the_screen()
        return self._keeper.changes

    def _watch_the_screen(self) -> tuple[bool, bool, bool]:
        if screen := self.big_screen:
            now = (screen.is_playing, screen.is_paused, screen.is_introducing)
            if now != self._screen_state:
                self._screen_state = now
                self._keeper.changes += 1
        return self._screen_state

    # What they see.

    def sight(self, seat: int, since: int = 0) -> Sight[S]:
        return self._sight_with(self.ask(seat), seat, since)

    def sight_so_far(self, seat: int, since: int = 0) -> Sight[S]:
        """Without an ask that is still being prepared."""
        return self._sight_with(self._keeper.ready_ask(seat), seat, since)

    def _sight_with(self, ask: Ask | None, seat: int, since: int) -> Sight[S]:
        sight = self._gate.sight_with(ask, seat, since)
        if ask and self._keeper.has_a_draft(seat):
            sight = replace(sight, table=self._keeper.says()[seat].question.view, window=False)
        return replace(sight, planned=self._gate.planned(seat, sight.table))

    def stamp(self, seat: int) -> tuple[int, int | None]:
        """While it stands, so does that seat's sight so far."""
        ask = self._keeper.ready_ask(seat)
        return self._gate.version, ask.id if ask else None

    def is_slow_to_ask(self, seat: int) -> bool:
        say = self._keeper.says().get(seat)
        return say is not None and say.ask is None and say.steps_planned > _STEPS_OF_A_QUICK_ASK

    def ask(self, seat: int) -> Ask | None:
        while self.prepare(seat):
            pass
        return self._keeper.ready_ask(seat)

    def prepare(self, seat: int) -> bool:
        return self._keeper.prepare(seat)

    def pace(self, seat: int) -> Pace:
        say, clock = self._keeper.says().get(seat), self._keeper.clock(seat)
        phone = self._phones[seat]
        is_asked = say is not None and say.is_open
        among_rivals = bool(self.occupants and self._gate.waiting_for)
        playing, paused, introducing = self._watch_the_screen()
        return Pace(
            alert=say is not None and is_asked and (say.matters or clock is None),
            seconds=clock.whole if clock else None,
            left=clock.left if clock else None,
            can_undo=self._keeper.has_passed(seat)
            or self._keeper.has_a_draft(seat)
            or self._gate.can_undo_for(seat),
            can_break_in=among_rivals and not is_asked,
            breaking_in=phone.breaking_in,
            pass_unless_i_can_answer=phone.pass_unless_i_can_answer,
            playing=playing,
            paused=paused,
            introducing=introducing,
        )

    # What the room sees.

    @property
    def moves(self) -> int:
        return self._gate.phone_moves

    @property
    def absent(self) -> list[int]:
        return [seat for seat in self.seats if not self._phones[seat].present]

    def public_wait(self, last: PublicWait | None) -> PublicWait:
        return public_wait(self._gate, self._keeper.says(), last)

    @property
    def go_clock(self) -> Countdown | None:
        return self._keeper.go_clock

    # What they answer. Each may raise RefusedError, and then nothing has changed.

    def answer(self, seat: int, answer: Answer) -> None:
        gate, ask = self._gate, self._asked(seat, answer.ask)
        choices, say = offers.chosen(ask, answer), self._keeper.says()[seat]
        is_a_pass = not say.draft and choices == (pass_of(say.question.decision, seat),)
        is_waited_for, in_a_window = seat in gate.waiting_for, gate.window is not None
        is_held_back = is_waited_for and (in_a_window or all(map(gate.policy.is_a_term, choices)))
        offer = ask.offers[answer.offer]
        if choices[0].verb == "propose":
            phone_deals.note_the_bid(gate, say.question, ask, answer.bid)
        if offer.replaces:
            self._redraft(seat, phone_deals.revised(say.draft, offer, choices))
        elif not is_waited_for and choices == (CANCEL,):
            del self._keeper.says()[seat]
        elif in_a_window and len(gate.waiting_for) > 1 and is_a_pass:
            say.passed = True
        elif is_held_back and (further := drafted(gate, say, choices)):
            self._keeper.says()[seat] = further
        else:
            gate.play(seat, (*gate.to_take_the_floor(seat), *say.draft, *choices))
            self._keeper.note_met(seat, say)
            self._fill_in(seat, gate.policy.filled_in_after(say.question.view, choices))
        if in_a_window or not is_waited_for:
            self._phones[seat].breaking_in = False
        self._keeper.changes += 1
        if any(each.passed for each in self._keeper.says().values()):
            self._keeper.close()

    def _fill_in(self, seat: int, terms: Iterable[Choice]) -> None:
        draft: list[Choice] = []
        for term in terms:
            draft = self._gate.feasible(seat, [*draft, term])
        if draft:
            self._redraft(seat, draft)

    def _redraft(self, seat: int, draft: Sequence[Choice]) -> None:
        says = self._keeper.says()
        says[seat] = redrafted(self._gate, says[seat], draft)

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
        self._keeper.says()[seat].thinking = True
        self._keeper.changes += 1

    def undo(self, seat: int) -> None:
        """A pass or draft that is held back, or a step of its own that has told nobody anything."""
        if self._keeper.has_passed(seat):
            self._reopen(seat)
        elif self._keeper.has_a_draft(seat):
            *earlier, last = self._keeper.says()[seat].draft
            self._redraft(seat, earlier if self._gate.policy.is_a_term(last) else ())
            self._keeper.changes += 1
        elif self._gate.can_undo_for(seat):
            heard = self._gate.heard
            self._gate.undo()
            self.retractions += self._gate.heard < heard
        else:
            raise RefusedError(words("gate.refused.no_undo"))

    def _reopen(self, seat: int) -> None:
        says = self._keeper.says()
        says[seat] = replace(says[seat], passed=False, thinking=True, ask=None)
        self._keeper.changes += 1

    def break_in(self, seat: int) -> None:
        """It is asked at its next chance; or, if it has asked for that already, not after all."""
        phone, say = self._phones[seat], self._keeper.says().get(seat)
        phone.breaking_in = not phone.breaking_in
        self._keeper.changes += 1
        if seat not in self._gate.waiting_for:
            self._keeper.says().pop(seat, None)
            self._keeper.let_in(seat)
        elif say and phone.breaking_in and self._gate.window:
            self._keeper.says()[seat] = say_of(self._gate, seat, phone)

    def wish(self, seat: int, *, pass_unless_i_can_answer: bool) -> None:
        self._phones[seat].pass_unless_i_can_answer = pass_unless_i_can_answer
        self._keeper.changes += 1

    def connect(self, seat: int, *, present: bool) -> None:
        """A phone that is away is passed by the clock in the windows that do not concern it."""
        if not present and self._phones[seat].breaking_in:
            self.break_in(seat)
        self._phones[seat].present = present
        self._keeper.changes += 1

    # What is answered for them.

    @property
    def due_in(self) -> float | None:
        """The seconds until `tick` has something to do; None if only an answer can bring that."""
        return self._keeper.due_in

    def tick(self, seconds: float) -> bool:
        """Runs the clocks, and makes one move that is due for the phones. True if it made one."""
        return self._keeper.tick(seconds)
