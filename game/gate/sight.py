"""What passes through the gate. All of it is plain data."""

from dataclasses import dataclass
from typing import Generic, Literal, NamedTuple

from game.diplomacy.ledger import BLANK, Ledger
from game.diplomacy.remarks import Spoken
from game.gate.moves import WholeMove
from game.rules.core.decisions import Choice
from game.rules.core.engine import S
from game.rules.core.events import Event
from game.rules.core.verbs import DecisionKind

# Where a seat is played.
Place = Literal["screen", "phone", "bot"]
# Another amount for a term of a deal, the deal without it, or a refused deal opened again.
Revision = Literal["change", "strike", "amend"]


@dataclass(frozen=True)
class Offer:
    """A legal choice, or several: a whole move, or a ready-made bargain."""

    id: int
    # No other offer of its question has the same.
    label: str
    choices: tuple[Choice, ...]
    cards: tuple[str, ...] = ()
    # The chance of the roll that it leads to or changes; with an amount, at the highest.
    odds: float | None = None
    # Where an answer gives an amount, the highest.
    most: int = 0
    move: WholeMove | None = None
    # The attack's chance in words, whichever side the offer is on: "28%", or "72% → 28%".
    chance: str = ""
    # For a bargain whose price eats into a drafted bid: the odds at 1 MB, 2 MB and so on.
    odds_by_price: tuple[float, ...] = ()
    revision: Revision | None = None
    # The term that a revision changes or strikes out.
    replaces: Choice | None = None


@dataclass(frozen=True)
class Ask:
    id: int
    text: str
    # Always taking the first brings any game to its end.
    offers: tuple[Offer, ...]
    kind: DecisionKind = ""
    # The card that it is about.
    card: str = ""


class Bid(NamedTuple):
    """An offer to pay into an attack, which is only had in mind."""

    offer: int
    amount: int = 0


class Answer(NamedTuple):
    ask: int
    offer: int
    amount: int = 0
    # With the opening of a deal, the bid that its odds are to count.
    bid: Bid | None = None


class RefusedError(Exception):
    """Nothing has changed. The message tells the player why."""


@dataclass(frozen=True)
class Stakes:
    """What the attack under way would settle, as far as the viewer can tell."""

    attacker: int | None
    defender: int | None
    # The Groups that it would take, free or destroy, the target first.
    groups: tuple[str, ...]
    odds: float
    # Whether its maker would then have met a goal; for the Servants, whether the game is lost.
    wins: bool = False
    # Whether the defender meets a goal now, and would do so no longer.
    stops_a_win: bool = False
    # Where a goal must be held, in how many turns its maker's own turn comes; else 0.
    turns_to_hold: int = 0


@dataclass(frozen=True)
class Standing:
    """A seat's score toward a goal, by what everybody knows."""

    seat: int
    # What is counted, such as "groups" or "power"; empty if the seat has no goal to show.
    counts: str = ""
    have: int = 0
    need: int = 0
    met: bool = False
    out: bool = False
    # The alignment that a classic goal counts, and the card that offers a goal of INWO.
    alignment: str = ""
    card: str = ""
    # So that an INWO score is steady, it leaves the Basic Goal only for one that is met.
    # This is the unmet goal that is nearer, if any.
    nearer: "Standing | None" = None
    # A second goal that is met, and counts something else. A rival has to spoil both.
    also_met: "Standing | None" = None

    @property
    def share(self) -> float:
        return min(self.have / self.need, 1) if self.need else 0

    @property
    def nearest(self) -> "Standing":
        return self.nearer or self


@dataclass(frozen=True)
class Sight(Generic[S]):
    """All that one seat may know; with no seat, the room."""

    seat: int | None
    table: S
    news: tuple[Event, ...]
    # Where the next look's news begins.
    heard: int
    phase: str
    stakes: Stakes | None
    standings: tuple[Standing, ...]
    waiting_for: tuple[int, ...]
    ask: Ask | None
    winners: tuple[int, ...] | None
    # Whether everybody may have a say just now.
    window: bool = False
    # It would give away every card, so it is told only at the end.
    seed: int | None = None
    ledger: Ledger = BLANK
    # Each comes just before an event of the news, which ends with number `heard` - 1.
    remarks: tuple[Spoken, ...] = ()
    # In a deal, the roll needed after the bid that the seat had in mind as it began to bargain.
    planned: int | None = None
