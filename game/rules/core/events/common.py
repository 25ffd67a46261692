"""The events of both games, and the parts that events share."""

from typing import Literal, NotRequired, TypedDict

from game.rules.core.structure import Side


class Private(TypedDict):
    """Fields that only a seat, and perhaps a witness, are told. For them these join the event."""

    seat: int
    witness: NotRequired[int]
    card: NotRequired[str]
    cards: NotRequired[list[str]]
    amount: NotRequired[int]
    reason: NotRequired[str]


class TermFields(TypedDict):
    part: Literal["strength", "alignment", "defence"]
    reason: str
    amount: int
    names: list[str]


class AttackFields(TypedDict):
    kind: str
    attacker: str
    lead: str | None
    target: str
    strength: int
    needed: int
    terms: list[TermFields]
    # In the classic game.
    by_servants: NotRequired[bool]
    # In INWO.
    by_deck: NotRequired[bool]
    margin: NotRequired[int]
    seat: NotRequired[int]


class ShareFields(TypedDict):
    money: int
    specials: int
    groups: list[str]
    promise: str
    # The promise's amount, if it names one.
    promised: NotRequired[int]


class PledgeFields(TypedDict):
    seat: int
    kind: str
    amount: int


class GameStarted(TypedDict):
    event: Literal["game_started"]
    illuminati: NotRequired[str]
    deck: NotRequired[int]
    servants: NotRequired[str]
    # Each seat's Illuminati in the classic game; how many seats in INWO.
    players: NotRequired[list[str] | int]
    plots: NotRequired[int]
    groups: NotRequired[int]


class RolledForFirst(TypedDict):
    event: Literal["rolled_for_first"]
    seats: list[int]
    rolls: list[int]
    reveals: bool


class TurnStarted(TypedDict):
    event: Literal["turn_started"]
    turn: int
    # Among rivals.
    seat: NotRequired[int]
    round: NotRequired[int]
    # In the classic game.
    actions: NotRequired[int]
    transfers: NotRequired[int]


class TurnEnded(TypedDict):
    event: Literal["turn_ended"]
    turn: int


class CardMoved(TypedDict):
    event: Literal["card_moved"]
    card: str
    to: str
    reason: str
    reveals: bool
    seat: NotRequired[int]
    # Into a structure.
    master: NotRequired[str]
    side: NotRequired[Side]
    # In INWO among rivals.
    giver: NotRequired[int]
    back: NotRequired[str]
    witness: NotRequired[int]
    private: NotRequired[Private]


class AttackDeclared(AttackFields):
    event: Literal["attack_declared"]


class AttackRolled(AttackFields):
    event: Literal["attack_rolled"]
    dice: list[int]
    roll: int
    success: bool
    reveals: bool


class RollChanged(TypedDict):
    event: Literal["roll_changed"]
    roll: int
    success: NotRequired[bool]
    card: NotRequired[str]


class AttackResolved(TypedDict):
    event: Literal["attack_resolved"]
    kind: str
    target: str
    success: bool
    # In the classic game.
    by_servants: NotRequired[bool]
    # In INWO.
    by_deck: NotRequired[bool]
    attacker: NotRequired[str]
    result: NotRequired[str]
    seat: NotRequired[int]
    defender: NotRequired[int]


class DealChanged(TypedDict):
    event: Literal["deal"]
    seat: int
    reason: str
    # In the classic game.
    partner: NotRequired[int]
    gives: NotRequired[ShareFields]
    takes: NotRequired[ShareFields]
    # In INWO.
    rival: NotRequired[int]
    pledges: NotRequired[list[PledgeFields]]
    reveals: NotRequired[bool]


class Spied(TypedDict):
    event: Literal["spied"]
    seat: int
    reason: str
    reveals: bool
    private: NotRequired[Private]
    target: NotRequired[str]
    rival: NotRequired[int]
    amount: NotRequired[int]
    cards: NotRequired[list[str]]


class Eliminated(TypedDict):
    event: Literal["eliminated"]
    seat: int


class GameEnded(TypedDict):
    event: Literal["game_ended"]
    winners: list[int]
    reason: str
    card: NotRequired[str]


class Halted(TypedDict):
    event: Literal["halt"]
    # Only a game that a bot imagines stops short, before this step.
    horizon: str


CommonEvent = (
    GameStarted
    | RolledForFirst
    | TurnStarted
    | TurnEnded
    | CardMoved
    | AttackDeclared
    | AttackRolled
    | RollChanged
    | AttackResolved
    | DealChanged
    | Spied
    | Eliminated
    | GameEnded
    | Halted
)
