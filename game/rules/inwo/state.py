"""Everything that an INWO game remembers, as plain data. Current values are never stored."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal

from game.rules.core.branches import Hook
from game.rules.core.chance import Chance
from game.rules.core.decisions import Choice, Decision
from game.rules.core.engine import Step
from game.rules.core.events import Event
from game.rules.core.memo import remembered
from game.rules.core.seated import Seated
from game.rules.core.structure import Structure
from game.rules.inwo import concealment
from game.rules.inwo.cards import FACE_DOWN, Card, Pack
from game.rules.inwo.grammar import Play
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


@remembered
def window(moment: str, card: str, seat: int) -> Step:
    """A chance to answer what has happened to a seat's card. That seat is asked first."""
    return Step("window", card, moment, max(seat, 0), owner=seat)


@dataclass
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

    @property
    def illuminati(self) -> str:
        """Empty until it has been chosen (N3.3)."""
        return self.structure.root

    @property
    def in_play(self) -> tuple[str, ...]:
        if self.out or not self.structure.root:
            return ()
        return (*self.structure.nodes, *self.aside, *self.resources)

    def copy(self) -> "Player":
        twin = object.__new__(Player)
        twin.__dict__ = self.__dict__ | {"aside": self.aside.copy()}
        return twin


@dataclass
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

    def copy(self) -> "Turn":
        twin = object.__new__(Turn)
        twin.__dict__ = self.__dict__.copy()
        return twin

    def note(self, seat: int, *notes: Note) -> None:
        self.notes += tuple((seat, each) for each in notes)

    def noted(self, seat: int, note: Note) -> bool:
        return (seat, note) in self.notes

    @property
    def claimants(self) -> list[int]:
        return [seat for seat, note in self.notes if note == "claimed"]


@dataclass
class State(Seated[Player, Attack]):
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

    @cached_property
    def memo(self) -> dict[str, Any]:
        """Worked-out values, each kept with the facts that it follows from. Never saved."""
        return {}

    def copy(self) -> "State":
        twin = object.__new__(State)
        twin.__dict__ = self.__dict__ | {"memo": self.memo.copy()}
        twin.chance, twin.turn = self.chance.copy(), self.turn.copy()
        twin.players = [player.copy() for player in self.players]
        twin.table, twin.tokens = self.table.copy(), self.tokens.copy()
        twin.links, twin.told = self.links.copy(), self.told.copy()
        twin.steps, twin.outbox = self.steps[:], []
        return twin

    def view(self, seat: int | None) -> "State":
        """A copy in which the decks and other hands are face down, and the dice are unknown."""
        return concealment.conceal(self.copy(), seat)

    @cached_property
    def solo(self) -> bool:
        return self.options.players == 1

    @property
    def mid_move(self) -> bool:
        """Whether Groups are off the grid, waiting to be put down."""
        for player in self.players:  # noqa: SIM110, as a generator takes three times as long
            if player.aside:
                return True
        return False

    @property
    def shared_turns(self) -> bool:
        return self.options.turns == "shared"

    def card(self, key: str) -> Card:
        return self.pack.cards[key]

    def play_of(self, made: Draft | Lasting) -> Play:
        return self.pack.cards[made.at.source].plays[made.play]

    def _deck_owner(self, seat: int) -> "State | Player":
        return self.players[seat] if self.options.decks == "own" else self

    def deck(self, name: str, seat: int = 0) -> tuple[str, ...]:
        owner = self._deck_owner(seat)
        return owner.plot_deck if name == "plots" else owner.group_deck

    def set_deck(self, name: str, cards: tuple[str, ...], seat: int = 0) -> None:
        if name == "plots":
            self._deck_owner(seat).plot_deck = cards
        else:
            self._deck_owner(seat).group_deck = cards

    def rivals_of(self, seat: int) -> list[int]:
        seats = self.in_order(seat)
        return seats[1:] if seat in seats else seats

    def holder(self, card: str) -> int:
        """The seat that has a card in hand."""
        for seat, player in enumerate(self.players):
            if card in player.plots or card in player.waiting:
                return seat
        return NOBODY

    def hidden(self, cards: tuple[str, ...]) -> tuple[str, ...]:
        exposed = self.exposed
        return tuple([card for card in cards if card not in exposed]) if exposed else cards

    def named_aloud(self, made: Draft | Lasting) -> list[str]:
        """The cards that a play picked, as everybody is told them."""
        if self.play_of(made).secret and not self.solo:
            return [FACE_DOWN] * len(made.at.cards)
        return list(made.at.cards)

    def under_way(self, *names: str) -> bool:
        for step in self.steps:  # noqa: SIM110
            if step.name in names:
                return True
        return False

    def reopen_window(self) -> None:
        """What a seat has just done in a window gives every seat another chance (N24.3)."""
        if self.steps and (step := self.steps[-1]).name == "window" and step.number:
            self.steps[-1] = step._replace(number=0)

    def last_step(self, name: str) -> int:
        """Where on the stack the latest step of this name is."""
        return max(place for place, step in enumerate(self.steps) if step.name == name)

    def controller(self, card: str) -> int:
        for seat, player in enumerate(self.players):
            if card in player.structure.nodes or card in player.resources or card in player.aside:
                return seat
        return NOBODY

    def structure_of(self, card: str) -> Structure | None:
        for player in self.players:
            if card in player.structure.nodes:
                return player.structure
        return None

    def master_of(self, card: str) -> str:
        structure = self.structure_of(card)
        return structure.nodes[card].master if structure else ""

    def in_hand(self, seat: int) -> tuple[str, ...]:
        """For abilities, a Target counts as a Group in hand (L2.8d)."""
        return self.targets + self.players[seat].waiting

    def fallen_namesake(self, card: str) -> Fallen | None:
        name = self.card(card).name
        for each in self.fallen:
            if self.card(each.card).name == name:
                return each
        return None

    def ask(
        self, kind: str, *choices: Choice, card: str = "", moment: str = "", seat: int | None = None
    ) -> Decision:
        return Decision(kind, (self.turn.seat if seat is None else seat,), choices, card, moment)
