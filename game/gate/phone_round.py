"""One decision as it is put to the phones: who is asked, who is waited for, and who has passed.

A pass is held back until every phone has passed, so the game, and with it every sight, stands
still meanwhile. So is a play in a window, until it is announced, and a classic deal, until it is
offered. Whether a phone is asked, and its clock, follow from public facts alone.
"""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Generic

from game.gate.bot_seats import Move
from game.gate.clocks import Countdown
from game.gate.gate import Gate
from game.gate.moves import Planning, WholeMove
from game.gate.policy import Question, Wishes, pass_of
from game.gate.settled import Settled
from game.gate.settling import SECONDS_TO_OBJECT, Settling
from game.gate.sight import Ask
from game.rules.core.decisions import CANCEL, Choice
from game.rules.core.engine import S
from game.rules.core.verbs import DecisionKind

_IN_THE_OPEN = Wishes(stop_always=False, unobserved=False, in_company=True)
_UNSEEN = Wishes(stop_always=False, unobserved=True, in_company=False)


@dataclass
class Phone:
    """What lasts from one decision to the next."""

    pass_unless_i_can_answer: bool = False
    present: bool = True
    breaking_in: bool = False
    asks: int = 0
    # The kinds of timed question that it has been through, as anybody could have seen.
    met: set[DecisionKind] = field(default_factory=set)


@dataclass
class Say(Generic[S]):
    """One phone's part in a round."""

    question: Question[S]
    # Whether it has anything to say; only the phone itself is told.
    matters: bool = True
    # When it ends, the phone passes or is given the `plain` answer. None if it is waited for.
    clock: Countdown | None = None
    plain: Settled | None = None
    # Its kind, if the phone has yet to meet one. A newcomer is given the time to read it.
    first_of: DecisionKind | None = None
    thinking: bool = False
    passed: bool = False
    # Whether it has been put to the phone at all, rather than answered for it at once.
    stops: bool = True
    # The choices that have led to its question, of which the game has not been told.
    draft: tuple[Choice, ...] = ()
    # Its ask is made in steps, and only once it is wanted.
    planning: Planning | None = None
    moves: list[WholeMove] | None = None
    ask: Ask | None = None
    labelling: Iterator[Ask | None] | None = None
    steps_planned: int = 0

    @property
    def is_open(self) -> bool:
        return self.stops and not self.passed

    def running_clock(self, phone: Phone) -> Countdown | None:
        hurried = phone.pass_unless_i_can_answer and not (self.thinking or self.first_of)
        is_passed_by = not phone.present and self.plain is None
        return self.clock if self.is_open and (hurried or is_passed_by) else None


def say_of(gate: Gate[S], seat: int, phone: Phone) -> Say[S]:
    """For a seat that is waited for."""
    say = _usual_say(gate, seat, phone)
    if say.clock and say.stops and say.question.decision.kind not in phone.met:
        say.first_of = say.question.decision.kind
    return say


def _usual_say(gate: Gate[S], seat: int, phone: Phone) -> Say[S]:
    question = gate.question_with_the_floor(seat)
    if question is None:  # as anybody can tell, nothing that it might hold could answer
        listed = gate.question(seat)
        assert listed is not None
        return Say(listed, stops=False)
    if gate.owes_a_say(seat):
        return Say(question, thinking=True)
    if gate.has_jumped or (phone.breaking_in and gate.window):
        return _in_full(gate, question, thinking=True)
    if question.decision.routine:
        return Say(question, stops=False)
    if not gate.window:
        return _settled(gate, question) if phone.pass_unless_i_can_answer else Say(question)
    if _is_passed_unasked(gate, question, phone):
        return Say(question, stops=False)
    return _in_full(gate, question, thinking=False)


def _is_passed_unasked(gate: Gate[S], question: Question[S], phone: Phone) -> bool:
    """A lone person's hand may decide it, and without the wish they are only asked more often."""
    if len(gate.people) > 1:
        return _can_pass_by(gate, question, _IN_THE_OPEN)
    if not _can_pass_by(gate, question, _UNSEEN):
        return False
    return phone.pass_unless_i_can_answer or _can_pass_by(gate, question, _IN_THE_OPEN)


def _can_pass_by(gate: Gate[S], question: Question[S], wishes: Wishes) -> bool:
    """As if it were the only seat that is waited for."""
    if wishes.unobserved:
        question = question._replace(decision=question.decision._replace(seats=(question.seat,)))
    return gate.policy.can_pass_by(question, wishes)


def _patience(gate: Gate[S], question: Question[S]) -> float | None:
    """A lone person holds nobody up, and so is waited for wherever the screen would wait."""
    policy, people = gate.policy, gate.people
    if len(people) == 1:
        of_the_room = policy.asks_the_room(question, question.seat)
        if policy.patience(question, people, of_the_room) is None:
            return None
    return policy.patience_on_a_phone(question)


def _in_full(gate: Gate[S], question: Question[S], *, thinking: bool) -> Say[S]:
    seconds = _patience(gate, question) if gate.window else None
    if seconds is None:
        return Say(question, thinking=thinking)
    matters = thinking or not _can_pass_by(gate, question, _UNSEEN)
    return Say(question, matters, Countdown(seconds), thinking=thinking)


def _settled(gate: Gate[S], own: Question[S]) -> Say[S]:
    """In company it is judged face down, or its speed would tell what the hand holds."""
    policy, shown = gate.policy, own
    if len(gate.people) > 1:
        if policy.needs_privacy(own, gate.table(None)) or policy.waits_for_a_press(own):
            return Say(own)
        shown = policy.face_down(own, gate.table(None))
    plain = Settling(gate).plain_answer(shown, in_private=True)
    if plain is None:
        return Say(own)
    clock = Countdown(SECONDS_TO_OBJECT)
    return Say(own, matters=False, clock=clock, plain=plain, stops=not gate.could_undo(plain))


def drafted(gate: Gate[S], say: Say[S], choices: tuple[Choice, ...]) -> Say[S] | None:
    """Its part after these choices; None if the game must now be told of them."""
    seat, draft = say.question.seat, (*say.draft, *choices)
    question = gate.question_after(seat, (*gate.to_take_the_floor(seat), *draft))
    if question is None:
        return None
    if question.decision.kind in gate.policy.windows:
        return without_its_draft(gate, say) if say.draft and choices == (CANCEL,) else None
    if question.decision.seats != (seat,):
        return None
    return Say(question, clock=say.clock, first_of=say.first_of, thinking=True, draft=draft)


def without_its_draft(gate: Gate[S], say: Say[S]) -> Say[S]:
    question = gate.question_with_the_floor(say.question.seat) or say.question
    return Say(question, clock=say.clock, first_of=say.first_of, thinking=True)


def redrafted(gate: Gate[S], say: Say[S], draft: Sequence[Choice]) -> Say[S]:
    """With another draft in place of its own."""
    bare = without_its_draft(gate, say)
    return (drafted(gate, bare, tuple(draft)) if draft else None) or bare


def pass_all(gate: Gate[S], seats: Collection[int]) -> None:
    """The seat with the floor is last, as it may close the window."""
    (first, *others), heard = gate.waiting_for, gate.heard
    for seat in (*others, first):
        own = gate.own_decision(seat)
        if own and seat in seats and seat in gate.waiting_for and gate.heard == heard:
            gate.make(Move(seat, pass_of(own, seat) if gate.window else own.choices[0]))
