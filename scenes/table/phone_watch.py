"""The table's side of a game with phones: it notices their moves, and runs their clocks."""

from game.gate.open_game import OpenGame
from game.gate.public_wait import PublicWait


class PhoneWatch:
    def __init__(self, game: OpenGame) -> None:
        self._phones = game.phones
        # None unless the table has played everything out, and waits for a phone.
        self.wait: PublicWait | None = None
        self._last_wait: PublicWait | None = None
        self._moves, self._retractions = self._phones.moves, self._phones.retractions

    @property
    def has_moved(self) -> bool:
        """Whether the game has gone on without the table."""
        return self._phones.moves != self._moves

    @property
    def has_gone_back(self) -> bool:
        """Whether something has been undone that the room was told of."""
        return self._phones.retractions != self._retractions

    def keep_up(self) -> None:
        self._moves = self._phones.moves

    def begin_waiting(self) -> PublicWait:
        self.wait = self._last_wait = self._phones.public_wait(self._last_wait)
        return self.wait

    def pass_by(self) -> bool:
        """True if the phones were answered for, as nothing was worth asking them."""
        return bool(self._phones.seats) and self._phones.tick(0)

    @property
    def counting_down(self) -> bool:
        if self.wait is None:
            return False
        return bool(self.wait.clock and self.wait.clock.left) or self._phones.due_in is not None

    def count_down(self, seconds: float) -> None:
        """No phone's time is spent on the table's animations."""
        if self.wait and not self.has_moved:
            if self.wait.clock:
                self.wait.clock.spend(seconds)
            self._phones.tick(seconds)
