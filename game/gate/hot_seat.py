"""The people at one screen: their questions and answers, and what is answered for them."""

from collections.abc import Iterator, Sequence
from typing import Literal

from game.gate.bot_seats import Move
from game.gate.clocks import Clocks, Countdown
from game.gate.forethought import Forethought
from game.gate.gate import Gate
from game.gate.moves import Planning, WholeMove, all_at_once
from game.gate.policy import Overlooked, Question, pass_of
from game.gate.screen import Screen
from game.gate.settled import Settled
from game.gate.settling import Settling
from game.gate.sight import Ask, Place, RefusedError
from game.rules.core.decisions import Choice, Decision
from game.rules.core.engine import S

# To everybody at once; to one seat, as things stand; or to one seat, once it has the screen.
Manner = Literal["room", "seat", "private"]
_SECONDS_TO_LOOK_UP = 5.0


class HotSeat(Screen[S]):
    def __init__(self, gate: Gate[S]) -> None:
        super().__init__(gate)
        self.clocks, self.settling = Clocks(gate), Settling(gate)
        self.forethought = Forethought(gate)
        self.last_offers, self.drafted_bids = gate.last_offers, gate.drafted_bids
        self._must_look: tuple[int, ...] = ()

    def reseat(self, seat: int, to: Place | None = None) -> None:
        self.clocks.stop()
        super().reseat(seat, to)

    # What they are asked.

    @property
    def waiting_for(self) -> tuple[int, ...]:
        return self._gate.waiting_for

    @property
    def stepped_in(self) -> int | None:
        return self._gate.floor.holder

    @property
    def breaking_in(self) -> list[int]:
        return self._gate.floor.wanted_by

    @property
    def in_a_window(self) -> bool:
        return bool(self._gate.window)

    @property
    def is_broken_into(self) -> bool:
        """Whether the game stands where somebody has asked it to stop."""
        return self._gate.floor.next_up(self._gate.window) is not None

    def question(self, seat: int) -> Question[S] | None:
        """Face down, unless that seat has the screen."""
        own = self._gate.question(seat) if seat in self.people else None
        return None if own is None else self._as_shown(own)

    def _as_shown(self, own: Question[S]) -> Question[S]:
        return own if self._may_read(own.seat) else self._policy.face_down(own, self.public_view())

    def ask(self) -> Ask | None:
        """The viewer's question, with its offers in words."""
        return None if self.viewer is None else self._gate.ask(self.viewer)

    def whole_moves(self, seat: int, lead: str = "") -> list[WholeMove]:
        return all_at_once(self.planning(seat, lead))

    def planning(self, seat: int, lead: str = "") -> Planning:
        """It draws on hidden money and cards only while that seat has the screen."""
        if self.forethought.begun and not lead:
            return self.forethought.rest()
        question = self.question(seat)
        return self._policy.planning(question, lead) if question else iter([[]])

    def _may_read(self, seat: int) -> bool:
        return seat in (self.viewer, self._reader)

    def put_question(self) -> tuple[Manner, Question[S]]:
        """For whoever has broken in, or else the first that is waited for. It starts the clocks."""
        self._let_in()
        waiting, policy = self.waiting_for, self._policy
        seat = next((each for each in waiting if each == self.stepped_in), waiting[0])
        own = self._gate.question(seat)
        assert own is not None
        manner: Manner = "seat"
        if self._holder != seat:
            self.put_away()
        open_to_all = own.decision.kind in policy.windows and seat != self.stepped_in
        if open_to_all and policy.asks_the_room(own, self.viewer):
            manner = "room"
            self.put_away()
        elif self.viewer != seat and self._calls_for_secrets(own):
            manner = "private"
        self.clocks.start(own, of_the_room=manner == "room")
        if self.private_seat == seat:  # nobody is hurried while reading their hand
            self.clocks.patience = None
        if any(map(self._gate.owes_a_say, waiting)):
            self.clocks.patience = None
        self._note_who_must_look(own.decision)
        return manner, own if self.viewer == seat else policy.face_down(own, self.public_view())

    def _note_who_must_look(self, decision: Decision) -> None:
        """Anybody else who is looking away is given the time to be called back."""
        self._must_look = waiting = self.waiting_for
        if self.clocks.patience and not self.away.keys().isdisjoint(waiting):
            public, waits = self.public_view(), self._policy.waits_for_a_look
            self._must_look = tuple(seat for seat in waiting if waits(public, decision, seat))
            if not self.is_unwatched:
                self.clocks.patience = Countdown(self.clocks.patience.whole + _SECONDS_TO_LOOK_UP)

    def _let_in(self) -> None:
        floor = self._gate.floor
        if (seat := floor.next_up(self._gate.window)) is not None:
            floor.toggle_wish(seat)
            self.step_in(seat)
            self._expected = seat

    def _calls_for_secrets(self, own: Question[S]) -> bool:
        wanted = self._policy.is_answered_from_the_hand(own.decision) and self.expects(own.seat)
        return wanted or self._policy.needs_privacy(own, self.public_view())

    @property
    def is_unwatched(self) -> bool:
        """Whether somebody who has to be waited for may be looking away. No clock runs then."""
        return not self.away.keys().isdisjoint(self._must_look)

    # What they answer.

    def answer(self, seat: int, *choices: Choice) -> bool:
        """False if nothing came of it, as when a hidden treasury had nothing to pay."""
        own, in_the_open = self._gate.question(seat), self.private_seat is None
        if not self._may_read(seat):
            choices = tuple(self._gate.within_means(seat, choices))
        if not (own and choices):
            return False
        self._gate.play(seat, choices)
        self.clocks.stop()
        if in_the_open:
            self.away.clear()
        if not self._policy.keeps_the_screen(own.decision, choices[-1]):
            self.put_away()
        return True

    def passers(self, presser: int | None = None) -> list[int]:
        """Those for whom one press may pass. The seat with the floor is last, as it may close."""
        first, *others = self.waiting_for
        own = self._gate.question(first)
        assert own is not None
        by_name = set(self._policy.asked_by_name(own.view, own.decision)) - {presser}
        seats = [seat for seat in (*others, first) if seat not in by_name | self._gate.on_phones]
        # Whoever has a promise to keep is left to be asked alone.
        unbound = [seat for seat in seats if seat == presser or not self._gate.owes_a_say(seat)]
        return unbound or seats

    def pass_together(self, presser: int | None = None) -> None:
        for seat, choice in self._passes(presser):
            self.answer(seat, choice)

    def _passes(self, presser: int | None) -> Iterator[Move]:
        """Each is to be made before the next is worked out."""
        heard = self._gate.heard
        for seat in self.passers(presser):
            own = self._gate.question(seat)
            if own and seat in self.waiting_for and self._gate.heard == heard:
                yield Move(seat, pass_of(own.decision, seat))

    def feasible(self, seat: int, plan: tuple[Choice, ...]) -> list[Choice]:
        return self._gate.feasible(seat, plan)

    def overlooked(self, seat: int) -> Overlooked:
        return self._gate.overlooked(seat) if self._may_read(seat) else Overlooked()

    def before_the_roll(self, seat: int, choices: Sequence[Choice]) -> S | None:
        return self._gate.before_the_roll(seat, choices) if self._may_read(seat) else None

    def wait_for_the_answer(self) -> None:
        """Somebody has begun to answer, so the question is not passed for them."""
        self.clocks.patience = None
        self.settling.hold()

    def step_in(self, seat: int) -> None:
        self.wait_for_the_answer()
        self._gate.step_in(seat)

    def break_in(self, seat: int, *, being_asked: bool) -> None:
        """Or take that wish back. A seat that has the say already means the next window."""
        if seat not in self.people:
            raise RefusedError(f"seat {seat} is a bot's")
        if being_asked and self._gate.window:
            self.step_in(seat)
        self._gate.floor.toggle_wish(seat)

    # What is answered for them.

    @property
    def waits_for_a_bot(self) -> bool:
        return self._gate.waits_for_a_bot

    @property
    def waits_for_a_phone(self) -> bool:
        """Whether nothing is to be asked at the screen until a phone has answered."""
        return self._gate.waits_for_a_phone

    def pass_routine(self, *, stop_always: bool) -> bool:
        """Whether it passed at all. Among rivals it passes once: that may bring news."""
        gate, version = self._gate, self._gate.version
        while move := gate.routine_move(stop_always=stop_always, unobserved=self.viewer):
            gate.make(move)
            if self.occupants:
                break
        return gate.version != version

    def settle(self) -> bool:
        """True if the question had one sensible answer. No secret decides that in the open."""
        seat = self.waiting_for[0]
        has_the_floor = self._gate.window and self.stepped_in is not None
        if has_the_floor or self.is_broken_into or seat not in self.people:
            return False
        if self._gate.owes_a_say(seat) or (own := self._gate.question(seat)) is None:
            return False
        if not self._may_read(seat) and self._policy.needs_privacy(own, self.public_view()):
            return False
        if self.crowded and self._policy.waits_for_a_press(own):
            return False
        return self.settling.consider(self._as_shown(own), in_private=self._may_read(seat))

    @property
    def settled(self) -> list[Settled]:
        """What can still be changed, of what may be told to whoever is looking."""
        made = self._gate.settled
        if self.private_seat is not None and any(each.seat != self.private_seat for each in made):
            return []  # a change would take back another person's move, unseen by them
        return [each for each in made if not each.in_private or each.seat == self.viewer]

    def let_a_bot_move(self) -> Choice | None:
        move = self._gate.bot_move()
        if move:
            self._gate.make(move)
        return move.choice if move else None

    def counting_down(self, *, stop_always: bool) -> bool:
        settling = self.settling.coming is not None and not self.is_unwatched
        return settling or self._go_is_timed or self._patience_runs(stop_always=stop_always)

    def _patience_runs(self, *, stop_always: bool) -> bool:
        return self.clocks.patience is not None and not (stop_always or self.is_unwatched)

    @property
    def _go_is_timed(self) -> bool:
        """Not for somebody who may be looking away."""
        return self.clocks.timeout is not None and self.waiting_for[0] not in self.away

    def tick(self, seconds: float, *, stop_always: bool) -> Choice | None:
        """What a clock has chosen, if one has run out."""
        clocks, choice = self.clocks, self.clocks.timeout
        if self.settling.coming:
            return None if self.is_unwatched else self._tick_settling(seconds)
        if choice and self._go_is_timed and clocks.go.spend(seconds):
            self.answer(self.waiting_for[0], choice)
            return choice
        running = clocks.patience if self._patience_runs(stop_always=stop_always) else None
        if running and running.spend(seconds):
            for move in self._passes(clocks.asked):
                self._gate.make(move)
            self._after_a_countdown()
            return Choice("pass")
        return None

    def _after_a_countdown(self) -> None:
        """One that ran in the open has given everybody the time to look again."""
        self.clocks.stop()
        if self.private_seat is None:
            self.away.clear()

    def _tick_settling(self, seconds: float) -> Choice | None:
        own = self._gate.question(self.waiting_for[0])
        if not (own and (answer := self.settling.tick(seconds))):
            return None
        self._after_a_countdown()
        if not self._policy.keeps_the_screen(own.decision, answer.choices[-1]):
            self.put_away()
        return answer.choices[-1]
