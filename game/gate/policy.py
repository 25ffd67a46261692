"""What the gate must know of a mode beside its rules. The defaults are a lone player's."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from typing import Generic, NamedTuple

from game.gate.moves import Planning, WholeMove, step_by_step
from game.gate.sight import Stakes, Standing
from game.gate.spaces import Space
from game.rules.core.decisions import DONE, Choice, Decision
from game.rules.core.engine import S
from game.rules.core.verbs import DecisionKind

# The moves whose variations are worked out in one step.
_STEP = 8


class Question(NamedTuple, Generic[S]):
    """One seat's part of the pending decision, with the table as it may be shown beside it."""

    seat: int
    view: S
    decision: Decision


class Wishes(NamedTuple):
    """How a person who is waited for wants to be treated."""

    stop_always: bool
    # Whether nobody else can tell that they are asked, so that their hand may decide it.
    unobserved: bool
    # Whether there are other people at the table.
    in_company: bool


class Overlooked(NamedTuple):
    """What a player would give up by ending the turn now."""

    winning_move: Choice | None = None


class Policy(ABC, Generic[S]):
    # The kinds of decision in which everybody may have a say, and most have none.
    windows: Collection[DecisionKind] = ()

    @abstractmethod
    def stakes(self, view: S, /) -> Stakes | None: ...

    @abstractmethod
    def stakes_of(self, view: S, move: WholeMove, /) -> Stakes | None:
        """What a whole move's attack would settle, before it is made."""

    @abstractmethod
    def standings(self, public: S, /) -> tuple[Standing, ...]: ...

    @abstractmethod
    def planning(self, question: Question[S], lead: str = "", /) -> Planning:
        """The whole moves, best first, and none hopeless. With a lead, only its own attacks."""

    @abstractmethod
    def spaces(self, view: S, placements: Sequence[Choice], /) -> list[Space]:
        """One for each of these choices to place a Group, the best first."""

    def every_move(self, question: Question[S], /) -> Planning:
        """The usual moves and their variations. Another lead's come once that lead is chosen."""
        usual = yield from step_by_step(self.planning(question))
        others = []
        for batch in [usual[at : at + _STEP] for at in range(0, len(usual), _STEP)] or [[]]:
            yield None
            others += self._variations(question, batch)
        found: dict[tuple[Choice, ...], WholeMove] = {}
        for move in (*usual, *others):
            found.setdefault(move.choices, move)
        yield list(found.values())

    def _variations(self, _question: Question[S], _usual: list[WholeMove], /) -> list[WholeMove]:
        return []

    def phase(self, _state: S, /) -> str:
        """The part of the turn, where the table shows one."""
        return ""

    def overlooked(self, _view: S, _decision: Decision, /) -> Overlooked:
        return Overlooked()

    def before_the_roll(
        self, _view: S, _decision: Decision, _choices: Sequence[Choice], /
    ) -> S | None:
        return None

    # Who is worth asking.

    def obvious(self, _question: Question[S], /) -> tuple[Choice, ...]:
        """The only sensible answer, which is given for the person; none if they are to be asked.

        While others may be looking, the view is the public one and the question is face down.
        """
        return ()

    def sure_win(self, _question: Question[S], /) -> tuple[Choice, ...]:
        """An answer that wins beyond doubt, and so is given though it cannot be undone."""
        return ()

    def can_pass_by(self, _question: Question[S], _wishes: Wishes, /) -> bool:
        return False

    def asked_by_name(self, _view: S, _decision: Decision, /) -> Collection[int | None]:
        """Those for whom nobody else may pass."""
        return ()

    def asks_the_room(self, _question: Question[S], _viewer: int | None, /) -> bool:
        """Whether it is put to all at once, in words that are the same whatever a hand holds."""
        return False

    def patience(
        self, _question: Question[S], _people: Collection[int], _of_the_room: bool, /
    ) -> float | None:
        """The seconds after which a question is passed; None if it waits for its answer."""
        return None

    def patience_on_a_phone(self, _question: Question[S], /) -> float | None:
        """A window's one clock, by public facts alone; None for a seat that is waited for."""
        return None

    def filled_in_after(self, _view: S, _choices: Sequence[Choice], /) -> list[Choice]:
        """What a phone finds chosen already once it has made these choices. Each is a term."""
        return []

    def is_a_term(self, _choice: Choice, /) -> bool:
        """Whether it adds to a deal what the rules cannot take out again."""
        return False

    def waits_for_a_look(self, _public: S, _decision: Decision, _seat: int, /) -> bool:
        """Whether a window's clock stands still while this seat may be looking away."""
        return True

    def time_limit(self, _view: S, /) -> int:
        return 0

    def timeout(self, _view: S, _decision: Decision, /) -> Choice | None:
        """What is chosen when a go's time is up; None where its clock stands still."""
        return None

    # What may be seen at one screen.

    def needs_privacy(self, _own: Question[S], _public: S, /) -> bool:
        return False

    def waits_for_a_press(self, _own: Question[S], /) -> bool:
        """Whether, among several people, it is asked even if it has one sensible answer."""
        return False

    def is_answered_from_the_hand(self, _decision: Decision, /) -> bool:
        """Whether a person who has asked for their hand is to have it back for this."""
        return False

    def is_drafting(self, _view: S, /) -> bool:
        """Whether its seat is putting a move together, of which nobody has been told."""
        return False

    def picks_from_findings(self, _view: S, /) -> bool:
        """Whether the question itself lays out what its seat has just spied."""
        return False

    def face_down(self, own: Question[S], _public: S, /) -> Question[S]:
        """The same question, with nothing in it that would tell a secret."""
        return own

    def keeps_the_screen(self, _decision: Decision, _choice: Choice, /) -> bool:
        """Whether its player's secrets stay up after this choice."""
        return True


def pass_of(decision: Decision, seat: int) -> Choice:
    """A seat with the floor may have no `pass`, and then passes by `done`."""
    return next((each for each in decision.offers("pass") if each.seat == seat), DONE)
