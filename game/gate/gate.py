"""One game in play: shows each seat its part, checks its answers, and answers for the bots."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.content import cast
from game.content.text import say
from game.gate import offers
from game.gate.bot_seats import BotSeats, Move, Opponents
from game.gate.floor import Floor
from game.gate.outlook import Outlook
from game.gate.policy import Overlooked, Wishes
from game.gate.settled import Settled, SettledSteps
from game.gate.sight import Answer, Place, RefusedError
from game.rules.core.decisions import Choice, IllegalChoiceError
from game.rules.core.engine import S
from game.rules.core.verbs import Verb
from game.session.autosave import Autosave
from game.session.seating import USUAL_BOT
from game.session.session import Session

_STEP_IN: Verb = "step_in"
_PASSES: tuple[Verb, ...] = ("done", "pass", _STEP_IN)


@dataclass
class GivenAhead:
    """A person's answer to a question that is yet to come. It stands while all others pass."""

    move: Move
    is_outdated: bool = False


class Gate(Outlook[S]):
    def __init__(
        self,
        session: Session[S],
        opponents: Opponents | None = None,
        autosave: Autosave | None = None,
    ) -> None:
        super().__init__(session)
        self._autosave = autosave
        self._opponents = opponents or BotSeats(session)
        self.floor = Floor()
        self._settled = SettledSteps(session)
        # The version that an undo or a redo led to.
        self._jumped_to = -1
        # Rises whenever the game changes by a phone's doing.
        self.phone_moves = 0
        self.given_ahead: GivenAhead | None = None

    # What a seat answers.

    def answer(self, seat: int, answer: Answer) -> None:
        """`seat` is whoever sent it. Raises RefusedError, and then nothing has changed."""
        ask = self.ask(seat) if seat in self.people else None
        if ask is None:
            raise RefusedError(say(f"gate.refused.{'not_asked' if self.waiting_for else 'over'}"))
        if type(answer.ask) is not int or answer.ask != ask.id:
            raise RefusedError(say("gate.refused.stale"))
        self.play(seat, offers.chosen(ask, answer))

    def play(self, seat: int, choices: Sequence[Choice]) -> None:
        """A person's move, which they may undo. It ends at the first roll or reveal."""
        if seat not in self.people or not choices:
            raise RefusedError(say("gate.refused.not_asked"))
        if self._waives_a_plea(choices) and seat in self.waiting_for:
            self._waive(seat)
            return
        try:
            self._session.gesture(seat, choices)
        except IllegalChoiceError as error:
            raise RefusedError(say("gate.refused.no_offer")) from error
        if choices[-1].verb == "offer":
            self.last_offers.note(seat, self.table(seat))
        self._after_a_move(seat, choices)

    def _waive(self, seat: int) -> None:
        self._waived, self._waivers = self._attack, self._waivers + 1
        self.phone_moves += seat in self.on_phones
        self.floor.follow(self.window, "pass")

    def _after_a_move(self, seat: int, choices: Sequence[Choice]) -> None:
        self._asked[seat] = (self._asked.get(seat, (0, None))[0], None)
        self.phone_moves += seat in self.on_phones
        self.floor.follow(self.window, choices[-1].verb)
        if any(each.verb not in _PASSES for each in choices):
            self._outdate_what_was_given_ahead()
        self.save()

    def _outdate_what_was_given_ahead(self) -> None:
        if self.given_ahead:
            self.given_ahead.is_outdated = True

    def feasible(self, seat: int, plan: Sequence[Choice]) -> list[Choice]:
        return list(plan) if self._waives_a_plea(plan) else self._session.feasible(plan, seat)

    def within_means(self, seat: int, plan: Sequence[Choice]) -> list[Choice]:
        return list(plan) if self._waives_a_plea(plan) else self._session.within_means(plan, seat)

    def overlooked(self, seat: int) -> Overlooked:
        own = self.own_decision(seat)
        return self.policy.overlooked(self._session.view(seat), own) if own else Overlooked()

    def before_the_roll(self, seat: int, choices: Sequence[Choice]) -> S | None:
        """The table as it would stand, if these choices would throw the dice unasked."""
        own = self.own_decision(seat)
        ahead = own and self.policy.before_the_roll(self._session.view(seat), own, choices)
        if ahead:
            ahead.steps = []
        return ahead

    def step_in(self, seat: int) -> None:
        decision, step_in = self._session.decision, Choice(_STEP_IN, seat=seat)
        assert decision is not None
        if decision.allows(step_in):
            self.play(seat, [step_in])
        self.floor.give_to(seat, decision)

    # What is answered for it.

    def could_undo(self, answer: Settled) -> bool:
        return self._session.could_undo(answer.seat, answer.choices)

    def settle(self, answer: Settled) -> None:
        self._settled.add(answer)
        self._after_a_move(answer.seat, answer.choices)

    @property
    def settled(self) -> list[Settled]:
        """Since a person last chose, and as far back as can fairly be undone."""
        return self._settled.changeable

    @property
    def own_move_can_be_undone(self) -> bool:
        """One that a person made, rather than one that was settled."""
        return self._settled.own_move_can_be_undone

    @property
    def has_jumped(self) -> bool:
        """Whoever goes back or forth to a question wants to be asked it."""
        return self._jumped_to == self.version

    @property
    def waits_for_a_bot(self) -> bool:
        return any(map(self._opponents.plays, self.waiting_for))

    @property
    def waits_for_a_phone(self) -> bool:
        """Phones answer a window before the screen, unless somebody there has broken in."""
        floor, waiting = self.floor, self.waiting_for
        if self.on_phones.isdisjoint(waiting):
            return False
        return floor.holder not in waiting and floor.next_up(self.window) is None

    def bot_move(self) -> Move | None:
        """Bots answer a shared window first, so that people see what they did.

        None if no bot is waited for, or if it is still thinking.
        """
        decision = self.decision
        for seat in decision.seats if decision else ():
            if decision and self._opponents.plays(seat):
                if seat != decision.seats[0] and decision.allows(Choice(_STEP_IN, seat=seat)):
                    return Move(seat, Choice(_STEP_IN, seat=seat))
                choice = self._opponents.choice_for(seat, decision.for_seat(seat))
                return Move(seat, choice) if choice else None
        return None

    def routine_move(self, *, stop_always: bool, unobserved: int | None) -> Move | None:
        """The pass of a person who is not worth asking."""
        decision = self.decision
        if decision is None or self.waits_for_a_bot or self.waits_for_a_phone or self.has_jumped:
            return None
        if self.on_phones:  # they can tell how long the screen takes
            unobserved = None
        if self.floor.next_up(self.window) is not None or self.floor.holder in decision.seats:
            return None
        for seat in decision.seats:
            wishes = Wishes(stop_always, seat == unobserved, len(self.people) > 1)
            if (decision.routine and not stop_always) or self._can_pass_by(seat, wishes):
                return Move(seat, decision.for_seat(seat).choices[0])
        return None

    def _can_pass_by(self, seat: int, wishes: Wishes) -> bool:
        question = self.question(seat) if self.window and not self.owes_a_say(seat) else None
        return question is not None and self.policy.can_pass_by(question, wishes)

    def make(self, move: Move) -> None:
        """Nobody had to think about it, so it is saved only if a turn or the game has ended."""
        if self._waives_a_plea([move.choice]):
            self._waive(move.seat)
            return
        events = self._session.choose(move.choice)
        self.phone_moves += move.seat in self.on_phones
        if move.choice.verb not in _PASSES:
            self._outdate_what_was_given_ahead()
        self.floor.follow(self.window)
        if self._autosave and any(e["event"] in ("turn_started", "game_ended") for e in events):
            self.save()

    # Around the game.

    def reseat(self, seat: int, to: Place) -> None:
        """The seat keeps its name, and a character once it has had one."""
        occupant = self.occupants[seat]._replace(bot=USUAL_BOT if to == "bot" else "")
        if occupant.bot:
            drawn = cast.draw(self._session.seed, [each.character for each in self.occupants])
            occupant = occupant._replace(character=drawn[seat])
        self._session.reseat(seat, occupant)
        if to == "phone":
            self.on_phones.add(seat)
        else:
            self.on_phones.discard(seat)
        self.floor = Floor()
        self._outdate_what_was_given_ahead()
        self.save()

    def can_undo_for(self, seat: int) -> bool:
        """A phone's own fair step, while nobody else is being asked."""
        history = self._session.history
        return history.is_fair and history.seat == seat and self.waiting_for == (seat,)

    def undo(self) -> None:
        self.phone_moves += self._session.history.seat in self.on_phones
        self._session.undo()
        self._after_a_jump()

    def unsettle(self) -> None:
        if settled := self.settled:
            self._settled.take_back(settled[0])
        self._after_a_jump()

    def resettle(self, answer: Settled, choice: Choice) -> None:
        """Answer otherwise. What was settled after it is taken back, to be considered afresh."""
        self._settled.take_back(answer)
        self.settle(answer._replace(choices=(choice,)))

    def redo(self) -> None:
        self._session.redo()
        self._after_a_jump()

    def _after_a_jump(self) -> None:
        self.floor.holder, self._jumped_to = None, self.version
        self._waived = None  # or the next attack to bear its number would pass the defender by
        self._settled.forget()
        self._outdate_what_was_given_ahead()
        self.save()

    def save(self) -> None:
        if self._autosave:
            self._autosave.keep(self._session)
