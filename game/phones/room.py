"""Where phones take their seats, and what becomes of their messages.

The methods for the server are for any thread; the rest is for the game's own.
"""

import math
import time
from collections import deque
from collections.abc import Iterable, Mapping, Sequence
from enum import Enum, auto
from typing import Any

from game.content.typed_names import likeness
from game.gate.phone_seats import PhoneSeats
from game.gate.sight import RefusedError
from game.phones import messages
from game.phones.card_pictures import CardPictures
from game.phones.feed import Connection, Feed
from game.phones.guests import (
    Guest,
    checked_name,
    describe_seats,
    hashed,
    matches,
    new_key,
    new_token,
)
from game.phones.messages import Join, Message, TurnedAwayError
from game.phones.picture.message import Picturer, Score
from game.storage.occupant import Occupant


class LinkNews(Enum):
    SILENT = auto()
    BACK = auto()
    DROPPED = auto()


class Room:
    def __init__(
        self,
        occupants: Sequence[Occupant],
        seats: Iterable[int],
        *,
        key: str = "",
        guests: Mapping[int, Guest] | None = None,
    ) -> None:
        """`seats` are those for phones. A saved game brings its `key` and its `guests`."""
        self.key = key or new_key()
        self.guests = dict(guests or {})
        self.pictures = CardPictures()
        # Set by a host that keeps an evening.
        self.score: Score = tuple
        self._occupants, self._seats = list(occupants), sorted(seats)
        self._phones: PhoneSeats[Any] | None = None
        self._picturer: Picturer | None = None
        self._inbox: deque[tuple[Connection, str | LinkNews]] = deque()
        self._silent: set[Connection] = set()
        # The one that has waited longest for a look comes first.
        self._feeds: dict[Connection, Feed] = {}
        # A wish may be made before there is a game to hear it.
        self._wishes: dict[int, bool] = {}
        # Goes up whenever somebody comes or goes, or the seats change.
        self.changes = 0

    # For the server.

    def opens_to(self, key: str) -> bool:
        return matches(key.upper(), hashed(self.key.upper()))

    def receive(self, connection: Connection, text: str) -> None:
        self._inbox.append((connection, text))

    def note(self, connection: Connection, news: LinkNews) -> None:
        self._inbox.append((connection, news))

    def dropped(self, connection: Connection) -> None:
        self.note(connection, LinkNews.DROPPED)

    @property
    def unread(self) -> int:
        return len(self._inbox)

    # For the host.

    @property
    def has_begun(self) -> bool:
        return self._phones is not None

    @property
    def seats(self) -> list[int]:
        return self._phones.seats if self._phones else self._seats

    @property
    def free_seats(self) -> list[int]:
        return [seat for seat in self.seats if seat not in self.guests]

    @property
    def present(self) -> set[int]:
        return {feed.seat for each, feed in self._feeds.items() if each not in self._silent}

    @property
    def occupants(self) -> list[Occupant]:
        """Until the game begins, a seat takes its guest's name."""
        if self._phones:
            return list(self._phones.occupants)
        return [
            occupant._replace(name=self.guests[seat].name) if seat in self.guests else occupant
            for seat, occupant in enumerate(self._occupants)
        ]

    def arrange(self, occupants: Sequence[Occupant], seats: Iterable[int]) -> None:
        """Before the start. A guest whose seat is no longer for a phone is dismissed."""
        self._occupants, self._seats = list(occupants), sorted(seats)
        for seat in self.guests.keys() - self._seats:
            self.dismiss(seat)
        self.changes += 1

    def dismiss(self, seat: int) -> None:
        """Its token acts no more, and anybody with the key may take the seat."""
        self.guests.pop(seat, None)
        self._wishes.pop(seat, None)
        self._show_out(seat, "dismissed")
        self._note_presence(seat)

    def remove_seat(self, seat: int) -> None:
        """Before the start. Those after it move up, and hear of that in the next lobby message."""
        self.dismiss(seat)
        del self._occupants[seat]
        self._seats = [each - (each > seat) for each in self._seats if each != seat]
        self.guests = {each - (each > seat): guest for each, guest in self.guests.items()}
        self._wishes = {each - (each > seat): wish for each, wish in self._wishes.items()}
        for feed in self._feeds.values():
            feed.seat -= feed.seat > seat

    def begin(self, phones: PhoneSeats[Any]) -> None:
        """Also for a further game with the same guests."""
        self._phones, self._picturer = phones, Picturer(phones, self.pictures, self.score)
        self._feeds = {each: Feed(each, feed.seat) for each, feed in self._feeds.items()}
        for seat in phones.seats:
            self._pass_on_wish(seat)
            self._note_presence(seat)

    def adjourn(self) -> None:
        """Tells the guests that the game is saved, before the room closes."""
        for connection in self._feeds:
            connection.send(messages.saved())

    def work(self, deadline: float = math.inf) -> bool:
        """Takes in what has come and sends what has changed, until `time.perf_counter` says stop.

        One step is always taken. True if there may be more to do.
        """
        while self._take_in_one() or self._send_one():
            if time.perf_counter() >= deadline:
                return True
        return False

    # What comes in.

    def _take_in_one(self) -> bool:
        if not self._inbox:
            return False
        connection, heard = self._inbox.popleft()
        if isinstance(heard, LinkNews):
            self._note_link(connection, heard)
            return True
        try:
            self._act_on(connection, messages.parse(heard))
        except RefusedError as error:
            connection.send(messages.refused(error))
        return True

    def _note_link(self, connection: Connection, news: LinkNews) -> None:
        if news is LinkNews.SILENT:
            self._silent.add(connection)
        else:
            self._silent.discard(connection)
        if feed := self._feeds.get(connection):
            if news is LinkNews.DROPPED:
                del self._feeds[connection]
            self._note_presence(feed.seat)

    def _act_on(self, connection: Connection, message: Message) -> None:
        feed = self._feeds.get(connection)
        if isinstance(message, Join):
            if feed:
                raise TurnedAwayError("already_seated")
            self._join(connection, message)
        elif feed is None:
            raise TurnedAwayError("not_seated")
        elif isinstance(message, messages.Wishes):
            self._wishes[feed.seat] = message.pass_unless_i_can_answer
            self._pass_on_wish(feed.seat)
        elif self._phones is None:
            raise TurnedAwayError("not_begun")
        elif feed.seat not in self.seats:
            raise TurnedAwayError("seat_away")
        else:
            message.play(self._phones, feed.seat)

    def _pass_on_wish(self, seat: int) -> None:
        if self._phones and seat in self._wishes:
            self._phones.wish(seat, pass_unless_i_can_answer=self._wishes[seat])

    def _join(self, connection: Connection, join: Join) -> None:
        if join.token is None:
            token = new_token()
            seat = self._admit(join.name or "", token)
        else:
            token = join.token
            seat = self._seat_of(token)
            self._show_out(seat, "replaced")
        self._feeds[connection] = Feed(connection, seat)
        connection.send(messages.seated(seat, token))
        self._note_presence(seat)

    def _admit(self, name: str, token: str) -> int:
        free = self.free_seats
        if not free:
            raise TurnedAwayError("begun" if self.has_begun else "full")
        names = [occupant.name for occupant in self.occupants]
        # Whoever types the name that a free seat bears means that seat.
        seat = next((each for each in free if likeness(names[each]) == likeness(name)), free[0])
        del names[seat]
        self.guests[seat] = Guest(checked_name(name, names), hashed(token))
        return seat

    def _seat_of(self, token: str) -> int:
        for seat, guest in self.guests.items():
            if matches(token, guest.token_hash):
                return seat
        raise TurnedAwayError("unknown_token")

    def _show_out(self, seat: int, why: str) -> None:
        for connection in [each for each, feed in self._feeds.items() if feed.seat == seat]:
            del self._feeds[connection]
            connection.send(messages.refused(TurnedAwayError(why)))
            connection.close()

    def _note_presence(self, seat: int) -> None:
        self.changes += 1
        if self._phones:
            self._phones.connect(seat, present=seat in self.present)

    # What goes out.

    @property
    def _version(self) -> object:
        return self.changes, self._phones and (self._phones.version, self._phones.seats)

    @property
    def is_up_to_date(self) -> bool:
        """Whether nothing is being kept back for a connection that is behind."""
        return all(feed.has_had(self._version) for feed in self._feeds.values())

    def _send_one(self) -> bool:
        phones, version = self._phones, self._version
        feed = next((each for each in self._feeds.values() if each.is_due(version)), None)
        if feed is None:
            return False
        self._feeds[feed.connection] = self._feeds.pop(feed.connection)
        if phones and self._picturer and feed.seat in phones.seats:
            feed.follow_game(version, phones, self._picturer)
        else:
            seats = describe_seats(self.occupants, self.seats, self.guests, self.present)
            feed.show_lobby(version, messages.lobby(feed.seat, seats, begun=self.has_begun))
        return True
