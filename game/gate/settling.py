"""Answers given for a person where only one is sensible, and the ways to have a say after all."""

from typing import Any

from game.gate.bot_seats import Move
from game.gate.clocks import Countdown
from game.gate.gate import Gate, GivenAhead
from game.gate.policy import Question
from game.gate.settled import Settled
from game.gate.spaces import Space, beats_or_equals_all
from game.rules.core.decisions import Choice
from game.rules.core.verbs import DecisionKind

SECONDS_TO_OBJECT = 2.5
# Too slight to stop a lone player for, even where a draw follows and seals them.
_CHORES: tuple[DecisionKind, ...] = ("upkeep", "mover")


class Settling:
    def __init__(self, gate: Gate[Any]) -> None:
        self._gate = gate
        # An answer that could not be undone, with the question's version and the time to object.
        self._coming: tuple[Settled, int] | None = None
        self.countdown = Countdown(SECONDS_TO_OBJECT)
        # Whether a turn with nothing left in it is counted down to its end.
        self.counts_turns_down = True

    def give_ahead(self, seat: int, choice: Choice) -> None:
        """For a question that comes once the others have had their chance to answer."""
        self._gate.given_ahead = GivenAhead(Move(seat, choice))

    def follow_through(self) -> bool:
        """True if an answer was due that had been given ahead. It counts as its player's own."""
        gate, given = self._gate, self._gate.given_ahead
        if given is None or given.is_outdated:
            return False
        seat, choice = given.move
        if not gate.feasible(seat, [choice]):
            return False
        gate.play(seat, [choice])
        gate.given_ahead = None
        return True

    @property
    def coming(self) -> Settled | None:
        if self._coming and self._coming[1] == self._gate.version:
            return self._coming[0]
        return None

    def consider(self, question: Question[Any], *, in_private: bool) -> bool:
        """True if it has been answered. What could not be undone is only announced."""
        gate = self._gate
        if question.decision.kind == "turn":  # any question that was answered ahead has gone by
            gate.given_ahead = None
        if gate.has_jumped or self._was_answered_ahead(question):
            return False
        if (answer := self.plain_answer(question, in_private=in_private)) is None:
            return False
        if not gate.could_undo(answer):
            if gate.occupants:
                self._announce(answer)
                return False
            # A lone player keeps nobody waiting, so is asked rather than put on a countdown.
            if not (answer.kind in _CHORES or gate.policy.sure_win(question)):
                return False
        gate.settle(answer)
        return True

    def _announce(self, answer: Settled) -> None:
        if answer.kind != "turn" or self.counts_turns_down:
            self._coming = (answer, self._gate.version)
            self.countdown = Countdown(SECONDS_TO_OBJECT)

    def plain_answer(self, question: Question[Any], *, in_private: bool) -> Settled | None:
        gate, seat = self._gate, question.seat
        if winning := gate.policy.sure_win(question):
            return Settled(seat, question.decision.kind, winning, in_private)
        spaces = self._plain_spaces(question)
        choices = (spaces[0].choice,) if spaces else gate.policy.obvious(question)
        if not (choices and (feasible := gate.feasible(seat, choices))):
            return None
        if any(each.verb == "end_turn" for each in choices) and gate.own_move_can_be_undone:
            return None  # they may want to look at what it did, and think again
        return Settled(seat, question.decision.kind, tuple(feasible), in_private, spaces)

    def _was_answered_ahead(self, question: Question[Any]) -> bool:
        """Its player has a wish of their own, so they are asked once a rival has outdated it."""
        if (given := self._gate.given_ahead) is None:
            return False
        seat, choice = given.move
        return seat == question.seat and bool(question.decision.offers(choice.verb))

    def _plain_spaces(self, question: Question[Any]) -> tuple[Space, ...]:
        """The spaces for a Group, the best first; none if there is a trade-off between them."""
        _, view, decision = question
        if decision.kind not in ("place", "shift"):
            return ()
        offers, own = decision.offers("place"), view.players[decision.seats[0]].structure
        if any(offer.target not in own for offer in offers):  # a rival's best is not one's own
            return ()
        spaces = self._gate.policy.spaces(view, offers)
        return tuple(spaces) if spaces and beats_or_equals_all(spaces[0], spaces[1:]) else ()

    def hold(self) -> None:
        self._coming = None

    def tick(self, seconds: float) -> Settled | None:
        """The answer that was coming, if its time is up."""
        answer = self.coming
        if not (answer and self.countdown.spend(seconds)):
            return None
        self._gate.settle(answer)
        return answer
