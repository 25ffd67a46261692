"""The events that INWO has only among rivals."""

from typing import Literal, TypedDict


class LeadsClashed(TypedDict):
    event: Literal["leads_clashed"]
    card: str
    seat: int


class OrderSet(TypedDict):
    event: Literal["order_set"]
    seats: list[int]
    reasons: list[str]
    figures: list[int]


class OrderSeized(TypedDict):
    event: Literal["order_seized"]
    seat: int
    seats: list[int]


class SeatTaken(TypedDict):
    event: Literal["seat_taken"]
    seat: int


class DrawDenied(TypedDict):
    event: Literal["draw_denied"]
    seat: int
    deck: str


class DrawFinished(TypedDict):
    event: Literal["draw_finished"]


class TakeoverAnnounced(TypedDict):
    event: Literal["takeover_announced"]
    card: str
    seat: int


class MainPhase(TypedDict):
    event: Literal["main_phase"]


class GoStarted(TypedDict):
    event: Literal["go_started"]
    seat: int
    passes: int


class GoEnded(TypedDict):
    event: Literal["go_ended"]
    seat: int
    reason: str


class Exposed(TypedDict):
    event: Literal["exposed"]
    cards: list[str]
    seat: int
    reason: str
    reveals: bool


class Concealed(TypedDict):
    event: Literal["concealed"]
    cards: list[str]
    seat: int


class Knocked(TypedDict):
    event: Literal["knocked"]
    seat: int


class WinClaimed(TypedDict):
    event: Literal["win_claimed"]
    seat: int
    card: str


class ClaimFailed(TypedDict):
    event: Literal["claim_failed"]
    seat: int
    cause: str


InwoRivalsEvent = (
    LeadsClashed
    | OrderSet
    | OrderSeized
    | SeatTaken
    | DrawDenied
    | DrawFinished
    | TakeoverAnnounced
    | MainPhase
    | GoStarted
    | GoEnded
    | Exposed
    | Concealed
    | Knocked
    | WinClaimed
    | ClaimFailed
)
