"""A room that the window holds open: its server, its addresses, and the game played in it."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from game.errors import BadInputError
from game.gate.open_game import OpenGame
from game.phones import addresses
from game.phones.guests import Guest
from game.phones.room import Room
from game.phones.server import Server
from game.storage.kept_room import KeptPhone, KeptRoom
from game.storage.occupant import Occupant

EVERY_NETWORK = "0.0.0.0"
USUAL_PORT = 8023
_ANY_PORT = 0


def restored_room(kept: KeptRoom, occupants: Sequence[Occupant]) -> Room:
    guests = {
        phone.seat: Guest(occupants[phone.seat].name, phone.token_sha256)
        for phone in kept.phones
        if phone.token_sha256
    }
    return Room(occupants, [phone.seat for phone in kept.phones], key=kept.key, guests=guests)


class Hosting:
    def __init__(
        self,
        room: Room,
        listen: tuple[str, int] | None,
        wake: Callable[[], object],
        former_port: int = 0,
    ) -> None:
        """It listens when this returns, or raises BadInputError.

        A port in `listen` is insisted on. Otherwise the former or the usual one is preferred.
        """
        self.room, self._wake = room, wake
        self.game: OpenGame | None = None
        # Told whenever somebody comes or goes, until a game begins.
        self.on_change: Callable[[], object] | None = None
        self._seen: object = None
        # The port that was preferred, if another program has it.
        self.busy_port = 0
        address, port = listen or (EVERY_NETWORK, _ANY_PORT)
        self._server = Server(room, address, port, wake)
        self._listen(0 if port else former_port or (0 if listen else USUAL_PORT))
        self.address = ""
        self.look_for_addresses()

    def _listen(self, preferred_port: int) -> None:
        if preferred_port:
            self._server.port = preferred_port
            with suppress(BadInputError):
                self._server.start()
                return
            self.busy_port, self._server.port = preferred_port, _ANY_PORT
        self._server.start()

    def close(self) -> None:
        game = self.game
        if game and game.is_kept and not (game.is_over or game.save_error):
            self.room.adjourn()
        self._server.stop()

    # How phones find it.

    @property
    def port(self) -> int:
        return self._server.port

    @property
    def page_url(self) -> str:
        return self._server.page_url(self.address)

    def look_for_addresses(self) -> None:
        """`address` is the one to show, and empty if this computer is on no network."""
        bound = self._server.address
        self.addresses = addresses.of_this_computer() if bound == EVERY_NETWORK else [bound]
        if self.address not in self.addresses:
            self.address = next(iter(self.addresses), "")

    # The game.

    def begin(self, game: OpenGame) -> None:
        """Also for a further game with the same guests."""
        game.phones.seat(self.room.seats)
        self.game, self.on_change = game, None
        self.room.begin(game.phones)
        game.keep_room(self.kept_room)
        self._wake()

    @property
    def kept_room(self) -> KeptRoom:
        hashes = {seat: guest.token_hash for seat, guest in self.room.guests.items()}
        phones = tuple(KeptPhone(seat, hashes.get(seat, "")) for seat in self.room.seats)
        return KeptRoom(self.room.key, self.port, phones)

    def work(self, deadline: float) -> bool:
        """True if anything has changed that the big screen may show."""
        if self.room.work(deadline):
            self._wake()
        now = (self.room.changes, self.room.seats, self.game and self.game.phones.version)
        if now == self._seen:
            return False
        self._seen = now
        if self.game:
            self.game.keep_room(self.kept_room)
        elif self.on_change:
            self.on_change()
        return True
