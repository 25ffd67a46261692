"""What the state of either game can say of its seats, and how it tells of events."""

from typing import Any, Generic, Protocol, TypeVar

from game.rules.core.events import Event
from game.rules.core.memo import remembered


class _Player(Protocol):
    @property
    def out(self) -> bool: ...


P = TypeVar("P", bound=_Player)
A = TypeVar("A")


@remembered
def round_from(first: int, seats: int) -> tuple[int, ...]:
    return tuple((first + step) % seats for step in range(seats))


class Seated(Generic[P, A]):
    """For a state with players of type P, and attacks of type A."""

    __slots__ = ()

    players: list[P]
    turn: Any
    attack: A | None
    outbox: list[Event]

    @property
    def active(self) -> P:
        seat: int = self.turn.seat
        return self.players[seat]

    @property
    def current_attack(self) -> A:
        assert self.attack is not None
        return self.attack

    def in_order(self, first: int) -> list[int]:
        """The seats still in the game, round the table from one of them."""
        seats = [*round_from(first, len(self.players))]
        for player in self.players:
            if player.out:
                return self._still_in(seats)
        return seats

    def _still_in(self, seats: list[int]) -> list[int]:
        return [seat for seat in seats if not self.players[seat].out]

    def emit(self, event: Event) -> None:
        self.outbox.append(event)
