"""The events of the classic game alone."""

from typing import Literal, NotRequired, TypedDict

from game.rules.core.events.common import Private


class GoalChosen(TypedDict):
    event: Literal["goal_chosen"]
    card: NotRequired[str]
    seat: NotRequired[int]
    reason: NotRequired[str]
    private: NotRequired[Private]


class HeadStart(TypedDict):
    event: Literal["head_start"]
    amount: int


class RuleApplied(TypedDict):
    event: Literal["rule_applied"]
    card: str
    reason: str
    amount: int


class AllowanceChanged(TypedDict):
    event: Literal["allowance_changed"]
    actions: int
    transfers: int


class MoneyMoved(TypedDict):
    event: Literal["money_moved"]
    source: str
    target: str
    amount: int
    reason: str
    seat: NotRequired[int]
    private: NotRequired[Private]


class HandShrank(TypedDict):
    event: Literal["hand_shrank"]
    seat: int
    card: str
    private: NotRequired[Private]


class Realigned(TypedDict):
    event: Literal["realigned"]
    card: str
    reason: str
    alignment: str
    alignments: list[str]


class BidMade(TypedDict):
    event: Literal["bid"]
    seat: int
    card: str
    amount: int
    reason: str


class AttackCalledOff(TypedDict):
    event: Literal["attack_called_off"]
    seat: int


class PrivilegeChanged(TypedDict):
    event: Literal["privilege_changed"]
    reason: str


class SpecialUsed(TypedDict):
    event: Literal["special_used"]
    seat: int
    cards: list[str]
    reason: str


class SpecialVoided(TypedDict):
    event: Literal["special_voided"]
    card: str


class SpecialExposed(TypedDict):
    event: Literal["special_exposed"]
    card: str
    seat: int
    reveals: bool


class TurnSkipped(TypedDict):
    event: Literal["turn_skipped"]
    seat: int


class NoPlayLeft(TypedDict):
    event: Literal["no_play_left"]


class ServantsTurnStarted(TypedDict):
    event: Literal["servants_turn_started"]
    turn: int


class TargetRolled(TypedDict):
    event: Literal["target_rolled"]
    die: int
    reveals: bool


class TieBroken(TypedDict):
    event: Literal["tie_broken"]
    reason: str
    cards: list[str]
    card: str
    reveals: bool


class NoTarget(TypedDict):
    event: Literal["no_target"]


class MoveAnnounced(TypedDict):
    event: Literal["move_announced"]
    cultist: str
    # The move.
    reason: str
    card: str
    amount: int


class MoveRolled(TypedDict):
    event: Literal["move_rolled"]
    cultist: str
    card: str
    needed: int
    dice: list[int]
    roll: int
    success: bool
    reveals: bool


class MoveMade(TypedDict):
    event: Literal["move_made"]
    cultist: str
    reason: str
    card: str
    # The cultist's. The harm follows as events of its own.
    success: bool


class PileGrew(TypedDict):
    """It counts for more, with no card added."""

    event: Literal["pile_grew"]
    amount: int


class TurnLost(TypedDict):
    event: Literal["turn_lost"]
    last_turn: int


ClassicEvent = (
    GoalChosen
    | HeadStart
    | RuleApplied
    | AllowanceChanged
    | MoneyMoved
    | HandShrank
    | Realigned
    | BidMade
    | AttackCalledOff
    | PrivilegeChanged
    | SpecialUsed
    | SpecialVoided
    | SpecialExposed
    | TurnSkipped
    | NoPlayLeft
    | ServantsTurnStarted
    | TargetRolled
    | TieBroken
    | NoTarget
    | MoveAnnounced
    | MoveRolled
    | MoveMade
    | PileGrew
    | TurnLost
)
