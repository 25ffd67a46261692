"""The moments that a game can be taken back to, and forward again."""

from dataclasses import dataclass, field
from typing import Generic, NamedTuple

from game.rules.core.decisions import Choice
from game.rules.core.engine import Game, S
from game.rules.core.events import Event


class Moment(NamedTuple, Generic[S]):
    """A session replaces these and never changes them, so a moment needs no copies."""

    game: Game[S]
    choices: list[Choice]
    events: list[Event]


class _Bookmark(NamedTuple, Generic[S]):
    """An earlier moment, whose choices and events are the first so many of any later one's."""

    game: Game[S]
    choices: int
    events: int

    @staticmethod
    def of(moment: Moment[S]) -> "_Bookmark[S]":
        return _Bookmark(moment.game, len(moment.choices), len(moment.events))


@dataclass
class History(Generic[S]):
    # The moment before each gesture of a person.
    past: list[_Bookmark[S]] = field(default_factory=list)
    # What undo took back: only the choices and events that it cut off, and the `sealed` of then.
    future: list[tuple[Moment[S], int]] = field(default_factory=list)
    # How many of the past moments lie before the last thing that anybody learnt.
    sealed: int = 0
    # Who made the latest gesture.
    seat: int | None = None

    def mark(self, now: Moment[S], seat: int) -> None:
        if seat != self.seat:
            self.seal()
        self.past.append(_Bookmark.of(now))
        self.seat = seat

    def seal(self) -> None:
        self.sealed = len(self.past)

    @property
    def fair_steps(self) -> int:
        return len(self.past) - self.sealed

    @property
    def is_fair(self) -> bool:
        """Whether the next undo leaves nobody knowing what they did not know then."""
        return self.fair_steps > 0

    def back(self, now: Moment[S]) -> Moment[S]:
        game, choices, events = self.past.pop()
        undone = Moment(now.game, now.choices[choices:], now.events[events:])
        self.future.append((undone, self.sealed))
        self.sealed = min(self.sealed, len(self.past))
        return Moment(game, now.choices[:choices], now.events[:events])

    def forward(self, now: Moment[S]) -> Moment[S]:
        self.past.append(_Bookmark.of(now))
        undone, self.sealed = self.future.pop()
        return Moment(undone.game, now.choices + undone.choices, now.events + undone.events)
