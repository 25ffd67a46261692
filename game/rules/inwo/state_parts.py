"""The small immutable facts that a state is made of.

A save lists their fields by position, so a new field goes last and has a default.
"""

from typing import Literal, NamedTuple

from game.rules.core.events.inwo import FiguresChanged
from game.rules.core.memo import remembered
from game.rules.core.pledges import NO_PLEDGE, Pledge
from game.rules.core.structure import Exit, Side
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
    # The seat that a play is aimed at.
    rival: int = NOBODY

    def picking(self, *cards: str) -> "Viewpoint":
        """Quicker than `_replace`, as every play is tried on card after card."""
        return Viewpoint(self.source, self.seat, cards, self.option, self.roll, self.rival)

    def aiming_at(self, rival: int) -> "Viewpoint":
        return Viewpoint(self.source, self.seat, self.cards, self.option, self.roll, rival)


# The same few are taken again and again.
viewpoint_at = remembered(Viewpoint)


class Lasting(NamedTuple):
    """A play whose standing effects are in force."""

    at: Viewpoint
    play: int
    partner: str = ""
    payers: tuple[str, ...] = ()
    # The cards that it has moved on from.
    past: tuple[str, ...] = ()


Stage = Literal["pick", "rival", "partner", "option", "price", "pay", "made"]


class Draft(NamedTuple):
    """A play on its way from the first click to its resolution."""

    at: Viewpoint
    play: int
    subject: str = ""
    stage: Stage = "made"
    partner: str = ""
    price: int = 0
    # The cards offered for each charge of the price so far.
    paid: tuple[tuple[str, ...], ...] = ()
    cancelled: bool = False
    answered: bool = False
    # The Plots that have taken effect in answer to it, by seat and name (N8.10).
    answers: tuple[tuple[int, str], ...] = ()

    @property
    def payers(self) -> tuple[str, ...]:
        return sum(self.paid, ())


class Undertaking(NamedTuple):
    """An action outside the attacks and plays that is paid for, and may yet be cancelled."""

    what: Literal["move", "bring_out", "buy_group", "relief", "cure"]
    seat: int
    payers: tuple[str, ...]
    # The card that it is about, where everybody may know.
    card: str = ""


class Support(NamedTuple):
    """A token in an attack. Until its seat passes or plays, it is only pledged."""

    card: str
    side: Literal["lead", "aid", "oppose"]
    seat: int
    spent: bool = False
    # Its seat has not passed since: the action is still being declared (N8.6, X3.2).
    fresh: bool = True
    # With X3, what it counted as it was spent, and whether that was its full Power.
    worth: tuple[int, bool] | None = None


class Agents(NamedTuple):
    """A copy of the target, played from hand (N16.2)."""

    card: str
    side: Literal["aid", "oppose"]
    seat: int


class BaseRoll(NamedTuple):
    """What an attack's sum starts from. With X3 it is fixed in step 3."""

    defence: int
    defenceless: bool
    # The alignments of the leader, under each guise; of the target; and of the target's master.
    guises: tuple[tuple[str, ...], ...]
    target: tuple[str, ...]
    master: tuple[str, ...]
    closeness: int
    matching_weight: int
    opposed_weight: int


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
    # "initiation" and "privilege" are steps of X3 alone.
    stage: Literal["declare", "initiation", "privilege", "contest"] = "declare"
    base: BaseRoll | None = None
    agents: Agents | None = None
    # Seats let into a Privileged attack, seats shut out of this one, and a Privilege ended.
    admitted: tuple[int, ...] = ()
    barred: tuple[int, ...] = ()
    opened: bool = False
    # A second Plot that adds its Power (N12.6).
    second: tuple[str, int] | None = None
    # The Groups that paid for the Plot that launched it (N17.7).
    payers: tuple[str, ...] = ()
    # Those of the plays used that added to its strength, whoever made them.
    bonuses: tuple[Viewpoint, ...] = ()
    # Groups given up from hand for their printed Power, each with the side that gains it.
    offerings: tuple[tuple[str, str], ...] = ()
    # Its success takes nothing: what comes of it is up to its leader's card.
    sparing: bool = False
    # A card has made it succeed with no roll.
    won: bool = False

    @property
    def by_copy(self) -> bool:
        return self.seat == NOBODY and bool(self.leader)

    @property
    def pledged(self) -> list[str]:
        """A card for each token that is not spent yet."""
        return [support.card for support in self.supports if not support.spent]

    def used_by(self, seat: int) -> list[str]:
        return [at.source for at in self.used if at.seat == seat]

    def on_side(self, *sides: str) -> list[str]:
        return [support.card for support in self.supports if support.side in sides]

    @property
    def attackers(self) -> list[str]:
        """Every card used on the attacking side."""
        played = [at.source for at in self.used if at.seat == self.seat or at in self.bonuses]
        played += [self.agents.card] if self.agents and self.agents.side == "aid" else []
        return [card for card in (self.leader, self.card, *self.on_side("aid"), *played) if card]


class Roll(NamedTuple):
    seat: int
    dice: int
    total: int
    # The card that it is for; empty for an attack.
    card: str = ""
    final: bool = False
    # The cards whose once a roll is used.
    used: tuple[str, ...] = ()


class Home(NamedTuple):
    """Where a Group lay."""

    seat: int
    master: str
    side: Side


class Fallen(NamedTuple):
    """A destroyed card, with the traits that it keeps (N11.13)."""

    card: str
    credit: int
    traits: tuple[str, ...]
    killed: bool = False
    for_good: bool = False
    power: int = 0
    # Those of the Plots then on the table that a goal asks about.
    amid: tuple[str, ...] = ()
    # Whoever has the credit controlled it.
    own: bool = False
    # For one that is destroyed only until the turn ends.
    home: Home | None = None


class Figures(NamedTuple):
    """What a card's face shows now, and which cards make it differ from print."""

    power: int
    global_power: int
    resistance: int
    traits: tuple[str, ...]
    exits: tuple[Exit, ...]
    causes: tuple[str, ...] = ()
    silenced: bool = False
    # It can hold no token: a card says so, or its Power has been lowered to 0.
    idle: bool = False

    def described(self, card: str) -> FiguresChanged:
        return FiguresChanged(
            event="figures_changed",
            card=card,
            power=self.power,
            global_power=self.global_power,
            resistance=self.resistance,
            traits=list(self.traits),
            exits=list(self.exits),
            causes=list(self.causes),
            silenced=self.silenced,
            idle=self.idle,
        )

    @classmethod
    def of_event(cls, told: FiguresChanged) -> "Figures":
        return cls(
            told["power"],
            told["global_power"],
            told["resistance"],
            tuple(told["traits"]),
            tuple(told["exits"]),
            tuple(told["causes"]),
            told["silenced"],
            told["idle"],
        )


Seen = Literal["plots", "groups", "drawn", "top", "bottom", "shown", "group_top", "deck"]


class Sighting(NamedTuple):
    """Cards that a player has been shown: of a rival's hand, or of a deck."""

    turn: int
    what: Seen
    whose: int
    cards: tuple[str, ...]


class Deal(NamedTuple):
    """Cards on the table between two seats. Each would go to the seat that does not have it."""

    seats: tuple[int, int]
    cards: tuple[str, ...] = ()
    # The cards as they were last offered; None before the first offer.
    offered: tuple[str, ...] | None = None
    offers: int = 0
    # What each of the two seats promises, and the same as it was last offered.
    pledges: tuple[Pledge, Pledge] = (NO_PLEDGE, NO_PLEDGE)
    offered_pledges: tuple[Pledge, Pledge] = (NO_PLEDGE, NO_PLEDGE)

    def pledge_of(self, seat: int) -> Pledge:
        return self.pledges[self.seats.index(seat)]

    def with_pledge(self, seat: int, pledge: Pledge) -> "Deal":
        first, second = self.pledges
        return self._replace(pledges=(pledge, second) if seat == self.seats[0] else (first, pledge))


# What a seat may not do in this turn, and what it has done.
Note = Literal[
    "no_plots",
    "no_groups",
    "no_playing",
    "no_acting",
    "no_takeover",
    "no_illuminati_token",
    "no_claim",
    "long_go",
    "drew_group",
    "drew_plot",
    "took_over",
    "brought_out",
    "bought_group",
    "began",
    "claimed",
    "declined",
    "haggled",
    "no_draws",
]


class Outcome(NamedTuple):
    winners: tuple[int, ...]
    reason: Literal["goal", "time", "last", "limit"]
