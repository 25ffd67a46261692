"""What bots' games have shown of the games for several, for the set-up to tell the players."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from game.content import document
from game.content.validation import Schema
from game.resources import DATA

Length = Literal["short", "usual", "long"]
Verdict = Literal["strong", "weak"]

# The preset behind each length.
PRESETS: dict[str, dict[Length, str]] = {
    "classic": {"short": "quick", "usual": "second", "long": "long"},
    "inwo": {"short": "short", "usual": "evening", "long": "long"},
}
# Shares of wins are measured at the usual length, with so many seats.
SHARE_SEATS = 4
_WIDEST_INTERVAL = 0.3
_MINUTES_STEP = 5

_Share = Annotated[float, Field(ge=0, le=1)]


class Duration(Schema):
    rounds: int
    # If bots have every seat, and if people do.
    minutes_watched: int
    minutes_played: int


class Estimate(NamedTuple):
    rounds: int
    minutes: int


class Wins(Schema):
    """An Illuminati's share of its games, with the 95% interval."""

    name: str
    share: _Share
    low: _Share
    high: _Share

    @property
    def verdict(self) -> Verdict | None:
        """None unless an even share lies outside the interval, and that is narrow."""
        if self.high - self.low > _WIDEST_INTERVAL:
            return None
        even = 1 / SHARE_SEATS
        return "strong" if self.low > even else "weak" if self.high < even else None


class _LengthsFile(Schema):
    # By preset and number of seats.
    lengths: dict[str, dict[int, Duration]]


class _SharesFile(Schema):
    illuminati: list[Wins]


def lengths_file(mode: str) -> Path:
    return DATA / "measured" / f"{mode}-lengths.yaml"


def shares_file(mode: str) -> Path:
    return DATA / "measured" / f"{mode}-shares.yaml"


@cache
def durations(mode: str) -> dict[str, dict[int, Duration]]:
    return document.read(lengths_file(mode)).require(_LengthsFile).lengths


def estimate(by_seats: Mapping[int, Duration], people: int, bots: int) -> Estimate:
    """From the nearest number of seats that was measured: each seat takes its share of the time."""
    nearest = min(by_seats, key=lambda seats: abs(seats - people - bots))
    known = by_seats[nearest]
    minutes = (people * known.minutes_played + bots * known.minutes_watched) / nearest
    return Estimate(known.rounds, _MINUTES_STEP * max(round(minutes / _MINUTES_STEP), 1))


@cache
def shares(mode: str) -> dict[str, Wins]:
    """By the Illuminati's name."""
    listed = document.read(shares_file(mode)).require(_SharesFile).illuminati
    return {wins.name: wins for wins in listed}
