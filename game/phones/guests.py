"""Who has which seat on a phone, and the secrets that let them in."""

import hashlib
import secrets
import unicodedata
from collections.abc import Container, Iterable, Sequence
from typing import NamedTuple

from game.content import cast
from game.content.typed_names import LONGEST_NAME, is_printable, is_visible, likeness
from game.phones.messages import TurnedAwayError
from game.storage.occupant import Occupant

# No vowels, so that it spells nothing, and none of 0 O, 1 I L, 2 Z, 5 S, 6 G, 8 B or U V.
KEY_LETTERS = "CDFHJKMNPQRTWXY3479"
KEY_LENGTH = 6
_TOKEN_BYTES = 24


class Guest(NamedTuple):
    name: str
    # The token itself is kept by the phone alone.
    token_hash: str


def new_key() -> str:
    return "".join(secrets.choice(KEY_LETTERS) for _ in range(KEY_LENGTH))


def new_token() -> str:
    return secrets.token_urlsafe(_TOKEN_BYTES)


def hashed(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def matches(secret: str, its_hash: str) -> bool:
    return secrets.compare_digest(hashed(secret).encode(), its_hash.encode(errors="replace"))


def checked_name(typed: str, taken: Iterable[str]) -> str:
    name = unicodedata.normalize("NFC", typed).strip()
    if len(name) > LONGEST_NAME:
        raise TurnedAwayError("long_name", most=LONGEST_NAME)
    if not is_visible(name):
        raise TurnedAwayError("no_name")
    if not is_printable(name):
        raise TurnedAwayError("unprintable_name")
    if likeness(name) in map(likeness, taken):
        raise TurnedAwayError("name_taken")
    return name


def describe_seats(
    occupants: Sequence[Occupant],
    for_phones: Container[int],
    taken: Container[int],
    present: Container[int],
) -> list[dict[str, object]]:
    return [
        {
            "seat": seat,
            "name": occupant.name,
            "colour": occupant.colour,
            "emblem": occupant.emblem,
            "portrait": cast.portrait_of(occupant.character),
            "kind": "phone" if seat in for_phones else "bot" if occupant.bot else "screen",
            "free": seat in for_phones and seat not in taken,
            "present": seat in present,
        }
        for seat, occupant in enumerate(occupants)
    ]
