"""The small immutable facts that a state is made of."""

from typing import Literal, NamedTuple

from game.rules.core.structure import Exit
from game.rules.inwo.vocabulary import AttackKind

# The seat of the deck, and of any card that no player controls.
NOBODY = -1


class Viewpoint(NamedTuple):
    """What "self", "your" and "chosen" mean where an entry is read."""

    source: str
    seat: int
    cards: tuple[str, ...] = ()
    option: str = ""
    roll: int = 0


class Lasting(NamedTuple):
    """A play whose standing effects are in force."""

    at: Viewpoint
    play: int
    partner: str = ""


class Draft(NamedTuple):
    """A play on its way from the first click to its resolution."""

    at: Viewpoint
    play: int
    subject: str = ""
    stage: Literal["pick", "partner", "option", "price", "pay", "made"] = "made"
    partner: str = ""
    price: int = 0
    # The cards offered for each charge of the price so far.
    paid: tuple[tuple[str, ...], ...] = ()
    cancelled: bool = False

    @property
    def payers(self) -> tuple[str, ...]:
        return tuple(card for cards in self.paid for card in cards)


class Support(NamedTuple):
    """A token in an attack. Until its seat passes or plays, it is only pledged."""

    card: str
    side: Literal["lead", "aid", "oppose"]
    seat: int
    spent: bool = False


class Attack(NamedTuple):
    kind: AttackKind
    seat: int
    target: str
    leader: str = ""
    supports: tuple[Support, ...] = ()
    # The Plot that launched it, with its Power and the margin that destroys.
    card: str = ""
    power: int = 0
    margin: int = 0
    instant: bool = False
    # The target's Power as an Instant attack was declared (N12.2).
    target_power: int = 0
    # Who lost a token to it, and has it back if it is cancelled (N13.2).
    stripped: tuple[str, ...] = ()
    used: tuple[Viewpoint, ...] = ()
    committed: bool = False
    rolled: bool = False
    foiled: bool = False

    @property
    def by_copy(self) -> bool:
        return self.seat == NOBODY and bool(self.leader)

    def on_side(self, *sides: str) -> list[str]:
        return [support.card for support in self.supports if support.side in sides]

    @property
    def attackers(self) -> list[str]:
        """Every card used on the attacking side."""
        played = [at.source for at in self.used if at.seat == self.seat]
        return [card for card in (self.leader, self.card, *self.on_side("aid"), *played) if card]


class Roll(NamedTuple):
    seat: int
    dice: int
    total: int
    # The card that it is for; empty for an attack.
    card: str = ""
    final: bool = False


class Fallen(NamedTuple):
    """A destroyed card, with the traits that it keeps (N11.13)."""

    card: str
    credit: int
    traits: tuple[str, ...]
    killed: bool = False
    for_good: bool = False
    power: int = 0


class Figures(NamedTuple):
    """What a card's face shows now, and which cards make it differ from print."""

    power: int
    global_power: int
    resistance: int
    traits: tuple[str, ...]
    exits: tuple[Exit, ...]
    silenced: bool = False
    # It can hold no token: a card says so, or its Power has been lowered to 0.
    idle: bool = False
    causes: tuple[str, ...] = ()


class Outcome(NamedTuple):
    winners: tuple[int, ...]
    reason: Literal["goal", "time"]
