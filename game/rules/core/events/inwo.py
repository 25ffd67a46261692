"""The events of INWO's cards and attacks."""

from typing import Literal, TypedDict

from game.rules.core.events.common import AttackFields
from game.rules.core.structure import Exit


class IlluminatiShown(TypedDict):
    event: Literal["illuminati_shown"]
    card: str
    seat: int
    former: str


class TokenMoved(TypedDict):
    event: Literal["token_moved"]
    source: str
    target: str
    amount: int
    reason: str


class FiguresChanged(TypedDict):
    event: Literal["figures_changed"]
    card: str
    power: int
    global_power: int
    resistance: int
    traits: list[str]
    exits: list[Exit]
    causes: list[str]
    silenced: bool
    idle: bool


class Linked(TypedDict):
    event: Literal["linked"]
    card: str
    host: str


class Devastated(TypedDict):
    event: Literal["devastated"]
    card: str


class Relieved(TypedDict):
    event: Literal["relieved"]
    card: str


class AppealFailed(TypedDict):
    event: Literal["appeal_failed"]
    card: str


class Played(TypedDict):
    event: Literal["played"]
    card: str
    cards: list[str]
    seat: int
    rival: int


class PlayResolved(TypedDict):
    event: Literal["play_resolved"]
    card: str


class PlayCancelled(TypedDict):
    event: Literal["play_cancelled"]
    card: str


class PlayLapsed(TypedDict):
    event: Literal["play_lapsed"]
    card: str


class ActionCancelled(TypedDict):
    event: Literal["action_cancelled"]
    card: str


class GambleLost(TypedDict):
    event: Literal["gamble_lost"]
    card: str


class DiceRolled(TypedDict):
    event: Literal["dice_rolled"]
    card: str
    dice: list[int]
    roll: int
    reveals: bool


class EffectBegan(TypedDict):
    event: Literal["effect_began"]
    card: str
    cards: list[str]
    lasts: str


class EffectEnded(TypedDict):
    event: Literal["effect_ended"]
    card: str
    cards: list[str]


class Joined(AttackFields):
    event: Literal["joined"]
    card: str
    reason: str


class BaseRollFixed(AttackFields):
    event: Literal["base_roll"]


class AttackHopeless(AttackFields):
    event: Literal["attack_hopeless"]


class AttackCancelled(TypedDict):
    event: Literal["attack_cancelled"]
    target: str
    by_deck: bool


class PrivilegeEnded(TypedDict):
    event: Literal["privilege_ended"]
    card: str


class CopyThwarted(TypedDict):
    event: Literal["copy_thwarted"]
    card: str


class CardsTurned(TypedDict):
    event: Literal["cards_turned"]
    flip: bool


class CardsSeen(TypedDict):
    event: Literal["cards_seen"]
    cards: list[str]
    end: str
    reveals: bool


class DeckSearched(TypedDict):
    event: Literal["deck_searched"]
    amount: int
    seat: int
    reveals: bool


class DeckBurned(TypedDict):
    event: Literal["deck_burned"]
    deck: str
    amount: int
    seat: int


class Reshuffled(TypedDict):
    event: Literal["reshuffled"]
    deck: str
    reveals: bool


InwoEvent = (
    IlluminatiShown
    | TokenMoved
    | FiguresChanged
    | Linked
    | Devastated
    | Relieved
    | AppealFailed
    | Played
    | PlayResolved
    | PlayCancelled
    | PlayLapsed
    | ActionCancelled
    | GambleLost
    | DiceRolled
    | EffectBegan
    | EffectEnded
    | Joined
    | BaseRollFixed
    | AttackHopeless
    | AttackCancelled
    | PrivilegeEnded
    | CopyThwarted
    | CardsTurned
    | CardsSeen
    | DeckSearched
    | DeckBurned
    | Reshuffled
)
