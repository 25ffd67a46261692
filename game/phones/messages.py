"""What a player may send, and the table's short replies. docs/messages.md describes them."""

import json
from collections.abc import Mapping
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from game.content.text import say
from game.gate.phone_seats import PhoneSeats
from game.gate.sight import Answer, Bid, RefusedError
from game.rules.core.engine import S

PROTOCOL = 1


class _Message(BaseModel):
    # Keys that it does not know are passed over, so that a later version may add some.
    model_config = ConfigDict(strict=True, frozen=True)


class Join(_Message):
    type: Literal["join"]
    name: str | None = None
    token: str | None = None


class _BidInMind(_Message):
    offer: int
    amount: int | None = None


class Choose(_Message):
    type: Literal["choose"]
    ask: int
    offer: int
    amount: int | None = None
    bid: _BidInMind | None = None

    def play(self, phones: PhoneSeats[S], seat: int) -> None:
        bid = Bid(self.bid.offer, self.bid.amount or 0) if self.bid else None
        phones.answer(seat, Answer(self.ask, self.offer, self.amount or 0, bid))


class Wishes(_Message):
    type: Literal["wishes"]
    pass_unless_i_can_answer: bool


class Think(_Message):
    type: Literal["think"]
    ask: int

    def play(self, phones: PhoneSeats[S], seat: int) -> None:
        phones.think(seat, self.ask)


class Undo(_Message):
    type: Literal["undo"]

    def play(self, phones: PhoneSeats[S], seat: int) -> None:
        phones.undo(seat)


class BreakIn(_Message):
    type: Literal["break_in"]

    def play(self, phones: PhoneSeats[S], seat: int) -> None:
        phones.break_in(seat)


class _Ping(_Message):
    """Answered on the server's thread, so that a busy game does not look like a lost one."""

    type: Literal["ping"]


Message = Join | Choose | Wishes | Think | Undo | BreakIn
_MESSAGE: TypeAdapter[Message] = TypeAdapter(Annotated[Message, Field(discriminator="type")])


class TurnedAwayError(RefusedError):
    """A refusal that a program may want to act on, by its `code`."""

    def __init__(self, code: str, **values: object) -> None:
        super().__init__(say(f"room.refused.{code}", **values))
        self.code = code


def parse(text: str) -> Message:
    """pydantic's reader gives up on deep nesting, where Python's own would overflow its stack."""
    try:
        return _MESSAGE.validate_json(text)
    except ValidationError as error:
        problem = error.errors()[0]
        if problem["type"] == "json_invalid":
            raise TurnedAwayError("not_json") from error
        if len(problem["loc"]) < 2:
            raise TurnedAwayError("no_type") from error
        kind, key = problem["loc"][:2]
        raise TurnedAwayError("bad_key", kind=kind, name=key) from error


def is_ping(text: str) -> bool:
    try:
        _Ping.model_validate_json(text)
    except ValidationError:
        return False
    return True


def encoded(message: Mapping[str, object]) -> str:
    return json.dumps(message, separators=(",", ":"))


def pong() -> str:
    return encoded({"type": "pong"})


def saved() -> str:
    return encoded({"type": "saved"})


def seated(seat: int, token: str) -> str:
    return encoded({"type": "seated", "protocol": PROTOCOL, "seat": seat, "token": token})


def lobby(seat: int, seats: list[dict[str, object]], *, begun: bool) -> str:
    return encoded({"type": "lobby", "seat": seat, "begun": begun, "seats": seats})


def refused(error: RefusedError) -> str:
    code = error.code if isinstance(error, TurnedAwayError) else "move"
    return encoded({"type": "refused", "reason": str(error), "code": code})
