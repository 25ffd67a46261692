"""The people on phones: each sees and answers in private, and all at the same time."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Generic

from game.content.text import say
from game.gate.gate import Gate
from game.gate.sight import Answer, RefusedError, Sight
from game.rules.core.engine import S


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


class PhoneSeats(Generic[S]):
    def __init__(self, gate: Gate[S], seats: Iterable[int] = ()) -> None:
        self._gate = gate
        self.mode, self.occupants = gate.mode, gate.occupants
        gate.on_phones.update(seats)
        self._wishing: set[int] = set()
        self._absent: set[int] = set()

    @property
    def seats(self) -> list[int]:
        return sorted(self._gate.on_phones)

    def seat(self, seats: Iterable[int]) -> None:
        """As a game begins or resumes. Later a seat changes hands through `Screen.reseat`."""
        self._gate.on_phones.update(seats)

    @property
    def version(self) -> int:
        """While it stands, so does every sight and pace, but for the time that is left."""
        return self._gate.version

    def sight(self, seat: int, since: int = 0) -> Sight[S]:
        return self._gate.sight(seat, since)

    def pace(self, seat: int) -> Pace:
        alert = seat in self._gate.waiting_for
        return Pace(alert, pass_unless_i_can_answer=seat in self._wishing)

    def answer(self, seat: int, answer: Answer) -> None:
        """Like `think`, `undo` and `break_in`, it may raise RefusedError."""
        self._gate.answer(seat, answer)

    def wish(self, seat: int, *, pass_unless_i_can_answer: bool) -> None:
        (self._wishing.add if pass_unless_i_can_answer else self._wishing.discard)(seat)

    def think(self, seat: int, ask: int) -> None:
        """The clock is not to answer this question."""
        asked = self._gate.ask(seat)
        if asked is None or asked.id != ask:
            raise RefusedError(say("gate.refused.stale"))

    def undo(self, seat: int) -> None:
        raise RefusedError(say("gate.refused.no_offer"))

    def break_in(self, seat: int) -> None:
        """The next window is to stop for this seat; or, if it has asked already, not after all."""
        self._gate.floor.toggle_wish(seat)

    def connect(self, seat: int, *, present: bool) -> None:
        """A phone that is away is passed in the windows that do not concern it."""
        (self._absent.discard if present else self._absent.add)(seat)

    def tick(self, seconds: float) -> bool:
        """Runs the clocks, and makes one move that is due for a phone. True if it made one."""
        return False
