"""Everything that an INWO game remembers, as plain data. Current values are never stored."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from operator import attrgetter
from typing import Any, Literal

from game.rules.core.branches import Hook
from game.rules.core.chance import Chance
from game.rules.core.engine import Step
from game.rules.core.events import Event
from game.rules.core.seated import Seated
from game.rules.core.structure import Structure
from game.rules.inwo.cards import Card, Pack
from game.rules.inwo.grammar import Play
from game.rules.inwo.lasting_plays import LastingPlays
from game.rules.inwo.options import Options
from game.rules.inwo.state_parts import (
    NOBODY,
    Attack,
    Deal,
    Draft,
    Fallen,
    Figures,
    Lasting,
    Note,
    Outcome,
    Roll,
    Sighting,
    Undertaking,
)


@dataclass(slots=True)
class Player:
    structure: Structure
    plots: tuple[str, ...] = ()
    # The Groups and Resources in hand.
    waiting: tuple[str, ...] = ()
    resources: tuple[str, ...] = ()
    # A lone player's Goal cards. Among rivals they stay with the Plots (N21.6).
    goals: tuple[str, ...] = ()
    aside: dict[str, Hook] = field(default_factory=dict)
    # With own decks. The top card is the last.
    plot_deck: tuple[str, ...] = ()
    group_deck: tuple[str, ...] = ()
    # Illuminati cards played as agents (N16.6), and Resources that lie face down.
    agents: tuple[str, ...] = ()
    stash: tuple[str, ...] = ()
    intel: tuple[Sighting, ...] = ()
    turns_done: int = 0
    # The rivals that it attacked in its first turn (N2.9).
    provoked: tuple[int, ...] = ()
    # The names of the Plots that it may play, or suffer, only once a game.
    played_once: tuple[str, ...] = ()
    suffered_once: tuple[str, ...] = ()
    # Who removed its last puppet, itself perhaps, and then who helped; None while it has one.
    undone_by: tuple[int, ...] | None = None
    out: bool = False
    # Until it has done so many turns: nobody may fish in its hand; it may not play these Plots.
    searched_until: int = 0
    grounded: tuple[tuple[str, int], ...] = ()

    @property
    def illuminati(self) -> str:
        """Empty until it has been chosen (N3.3)."""
        return self.structure.root

    @property
    def in_play(self) -> tuple[str, ...]:
        if self.out or not self.structure.root:
            return ()
        if self.aside:
            return (*self.structure.nodes, *self.aside, *self.resources)
        return self.structure.cards + self.resources

    def copy(self) -> "Player":
        twin = Player(*_PLAYER_VALUES(self))
        twin.aside = self.aside.copy()
        return twin


@dataclass(slots=True)
class Turn:
    number: int = 0
    # Whose turn it is; with shared phases, whose go.
    seat: int = 0
    phase: Literal["setup", "beginning", "main", "closing", "ended"] = "beginning"
    round: int = 0
    acted: tuple[str, ...] = ()
    captured: tuple[str, ...] = ()
    # Cards whose once a turn is used, and links that may not move again (N7.4).
    used: tuple[str, ...] = ()
    settled_links: tuple[str, ...] = ()
    # Groups in hand that cannot be attacked again before the next turn.
    resting: tuple[str, ...] = ()
    # A card for each token that has taken its one step (L2.5).
    arrived: tuple[str, ...] = ()
    layout_before: Structure | None = None
    notes: tuple[tuple[int, Note], ...] = ()
    # Groups that were attacked from hand (N11.7), and the card of an automatic takeover.
    tried: tuple[str, ...] = ()
    takeover: str = ""
    # The seats behind the latest attack or play, its maker first, and the seat that it was on.
    aggressors: tuple[int, ...] = ()
    defender: int = NOBODY
    # Whose hand takes a moved Group that fits nowhere; NOBODY discards it (N6.5, N11.5).
    overflow: int = 0
    # The seats in order of play, from the one that starts a round.
    order: tuple[int, ...] = ()
    # The seat whose turn has been put off for this one, or that is about to put it off.
    put_off: int = NOBODY
    seized_by: int = NOBODY
    # With shared phases: what this go has been used for, and the passes in a row (P2).
    deed: Literal["", "action", "attack"] = ""
    passes: int = 0
    # Secret picks of the set-up, to be shown together.
    sealed: tuple[tuple[int, str], ...] = ()
    # The cards that an ability has given an extra token in the token step.
    topped_up: tuple[str, ...] = ()
    # The two Targets of which a lone player may have only one (L4.2).
    pair: tuple[str, ...] = ()
    # The Group cards discarded, with who lost each. Kept only if a card could bring one back.
    discarded: tuple[tuple[str, int], ...] = ()
    # By seat: the names of the cards that it may use, or suffer, only once a turn (A9).
    played_once: tuple[tuple[int, str], ...] = ()
    suffered_once: tuple[tuple[int, str], ...] = ()
    # By seat: the Freezes that it has shaken off.
    spared: tuple[tuple[int, str], ...] = ()
    # How the latest attack ended and who led or aided it, if a card has yet to answer that.
    verdict: str = ""
    assailants: tuple[str, ...] = ()

    def copy(self) -> "Turn":
        return Turn(*_TURN_VALUES(self))

    def note(self, seat: int, *notes: Note) -> None:
        for each in notes:
            self.notes += ((seat, each),)

    def noted(self, seat: int, note: Note) -> bool:
        return (seat, note) in self.notes

    @property
    def claimants(self) -> list[int]:
        return [seat for seat, note in self.notes if note == "claimed"]


class _Derived(Seated[Player, Attack]):
    """What follows from a state's fields. It is neither saved nor compared."""

    __slots__ = ("memo", "solo", "summed_up")

    options: Options
    pack: Pack
    lasting: tuple[Lasting, ...]
    # Worked-out values, each kept with the facts that it follows from.
    memo: dict[Hashable, Any]
    solo: bool
    summed_up: LastingPlays | None

    def __post_init__(self) -> None:
        self.memo, self.solo, self.summed_up = {}, self.options.players == 1, None

    def take_on_from(self, original: "_Derived") -> None:
        """A copy starts with what its original has worked out."""
        self.memo.update(original.memo)
        self.summed_up = original.summed_up

    def forget_derived(self) -> None:
        self.memo.clear()
        self.summed_up = None

    def lasting_plays(self) -> LastingPlays:
        known = self.summed_up
        if known is None or known.plays is not self.lasting:
            known = self.summed_up = LastingPlays(self.lasting, self.pack)
        return known


@dataclass(slots=True)
class StateFields(_Derived):
    options: Options
    pack: Pack
    chance: Chance
    players: list[Player]
    # The decks that no one seat owns. The top card is the last.
    plot_deck: tuple[str, ...] = ()
    group_deck: tuple[str, ...] = ()
    # Face up, and not yet dealt with.
    turned: tuple[str, ...] = ()
    targets: tuple[str, ...] = ()
    uncontrolled: tuple[str, ...] = ()
    # Cards that lie face up in a hand (N8.5).
    exposed: tuple[str, ...] = ()
    # Hidden cards that one seat is choosing among.
    looking: tuple[str, ...] = ()
    looker: int = 0
    # Played Plots that are resolving or lasting, with who played them.
    table: dict[str, int] = field(default_factory=dict)
    discards: tuple[str, ...] = ()
    unseen_discards: tuple[str, ...] = ()
    fallen: tuple[Fallen, ...] = ()
    tokens: dict[str, int] = field(default_factory=dict)
    links: dict[str, str] = field(default_factory=dict)
    lasting: tuple[Lasting, ...] = ()
    devastated: tuple[str, ...] = ()
    # Places that are Relieved as their owner's next turn starts.
    relief_due: tuple[str, ...] = ()
    # Places without Relief until a seat has finished so many turns: (place, seat, turns).
    relief_barred: tuple[tuple[str, int, int], ...] = ()
    used_for_good: tuple[str, ...] = ()
    turn: Turn = field(default_factory=Turn)
    attack: Attack | None = None
    roll: Roll | None = None
    draft: Draft | None = None
    deal: Deal | None = None
    # Plays that are announced or resolving, the latest last.
    pending: tuple[Draft, ...] = ()
    # The figures last told of in an event, where they differ from print.
    told: dict[str, Figures] = field(default_factory=dict)
    outcome: Outcome | None = None
    steps: list[Step] = field(default_factory=list)
    outbox: list[Event] = field(default_factory=list)
    undertaking: Undertaking | None = None
    # The Groups that were put where their master has no arrow.
    off_arrow: tuple[str, ...] = ()
    # Rolls that wait while a card that answers them rolls for itself.
    rolls_aside: tuple[Roll, ...] = ()

    @property
    def coming(self) -> tuple[str, ...]:
        """The next turn's Targets, top card first, where they lie face up (L4.10)."""
        return self.group_deck[::-1][: self.options.cards_a_turn] if self.options.preview else ()

    def card(self, key: str) -> Card:
        return self.pack.cards[key]

    def play_of(self, made: Draft | Lasting) -> Play:
        return self.pack.cards[made.at.source].plays[made.play]


# Each reads all the fields in order, for a copy.
_PLAYER_VALUES = attrgetter(*Player.__match_args__)
_TURN_VALUES = attrgetter(*Turn.__match_args__)
STATE_VALUES = attrgetter(*StateFields.__match_args__)
