"""Keeps one connection up to date with its seat."""

from dataclasses import asdict, replace
from typing import Any, Protocol

from pydantic_core import to_json

from game.gate.phone_pace import Pace
from game.gate.phone_seats import PhoneSeats
from game.phones.picture.message import Picturer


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
        self._version: object = None
        self._shown: object = None
        # A sight is encoded once, however often its pace changes.
        self._pictured: tuple[object, str] | None = None

    def has_had(self, version: object) -> bool:
        return version == self._version

    def is_due(self, version: object) -> bool:
        return version != self._version and not self.connection.is_behind

    def show_lobby(self, version: object, lobby: str) -> None:
        self._version = version
        if lobby != self._shown:
            self._shown = lobby
            self.connection.send(lobby)

    def follow_game(self, version: object, phones: PhoneSeats[Any], picturer: Picturer) -> None:
        """One short step. The table is not kept back for an ask that takes many."""
        seat = self.seat
        if not phones.prepare(seat):
            self._version = version
        elif not phones.is_slow_to_ask(seat):
            return
        stamp = phones.stamp(seat)
        if self._pictured is None or self._pictured[0] != stamp:
            self._pictured = stamp, _encoded(picturer.message_for(seat, phones.sight_so_far))
        self._show_game(self._pictured[1], phones.pace(seat))

    def _show_game(self, sight: str, pace: Pace) -> None:
        """That a sight comes at all would tell of others' passes, so only a new one is sent."""
        shown = (sight, replace(pace, left=None))
        if shown != self._shown:
            self._shown = shown
            self.connection.send(_merged(sight, _encoded(_keys_of(pace))), earns_an_answer=True)


def _encoded(keys: object) -> str:
    return to_json(keys).decode()  # quicker than the json module


def _merged(first: str, second: str) -> str:
    """Two JSON objects as one. Neither is empty, and they share no key."""
    return f"{first.removesuffix('}')},{second.removeprefix('{')}"


def _keys_of(pace: Pace) -> dict[str, object]:
    keys = asdict(pace)
    total, left = keys.pop("seconds"), keys.pop("left")
    return keys | {"clock": None if left is None else {"total": total, "left": round(left, 2)}}
