"""Keeps one connection up to date with its seat."""

from dataclasses import asdict, replace
from typing import Protocol

from game.gate.phone_seats import Pace, PhoneSeats
from game.phones import messages
from game.rules.core.engine import S


class Connection(Protocol):
    """None of it ever waits."""

    @property
    def is_behind(self) -> bool:
        """Whether something that it was sent has yet to leave."""

    def send(self, text: str, *, earns_an_answer: bool = False) -> None: ...

    def close(self) -> None:
        """Once all that it was sent has left."""


class Feed:
    """A connection that is behind is sent nothing; its next sight has all the news it missed."""

    def __init__(self, connection: Connection, seat: int) -> None:
        self.connection, self.seat = connection, seat
        self._heard = 0
        self._version: object = None
        self._shown: object = None

    def has_had(self, version: object) -> bool:
        return version == self._version

    def is_due(self, version: object) -> bool:
        return version != self._version and not self.connection.is_behind

    def show_lobby(self, version: object, lobby: str) -> None:
        self._version = version
        if lobby != self._shown:
            self._shown = lobby
            self.connection.send(lobby)

    def show_game(self, version: object, phones: PhoneSeats[S]) -> None:
        """That a sight comes at all would tell of others' passes, so only a new one is sent."""
        self._version = version
        sight, pace = phones.sight(self.seat, self._heard), phones.pace(self.seat)
        shown = (replace(sight, news=()).to_json(), replace(pace, left=None))
        if shown != self._shown:
            self._shown, self._heard = shown, sight.heard
            ask = sight.ask and {
                "id": sight.ask.id,
                "text": sight.ask.text,
                "offers": [
                    {"id": o.id, "label": o.label} | ({"most": o.most} if o.most else {})
                    for o in sight.ask.offers
                ],
            }
            message = {"type": "sight", "seat": self.seat, "ask": ask, "winners": sight.winners}
            self.connection.send(messages.encoded(message | _keys_of(pace)), earns_an_answer=True)


def _keys_of(pace: Pace) -> dict[str, object]:
    keys = asdict(pace)
    total, left = keys.pop("seconds"), keys.pop("left")
    return keys | {"clock": None if left is None else {"total": total, "left": round(left, 2)}}
