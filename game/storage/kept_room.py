"""What a save keeps of a game's phones, so that they can return to their seats."""

from dataclasses import dataclass


@dataclass(frozen=True)
class KeptPhone:
    seat: int
    # Never the token itself: a save may be passed around. Empty while the seat awaits a phone.
    token_sha256: str


@dataclass(frozen=True)
class KeptRoom:
    key: str
    port: int
    phones: tuple[KeptPhone, ...]
