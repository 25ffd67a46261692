"""Everything that an INWO game remembers, as plain data. Current values are never stored."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal

from game.rules.core.branches import Hook
from game.rules.core.chance import Chance
from game.rules.core.decisions import Choice, Decision
from game.rules.core.engine import Step
from game.rules.core.events import Event
from game.rules.core.structure import Structure
from game.rules.inwo.cards import CARD_BACK, FACE_DOWN, Card, Pack
from game.rules.inwo.options import Options
from game.rules.inwo.records import (
    NOBODY,
    Attack,
    Draft,
    Fallen,
    Figures,
    Lasting,
    Outcome,
    Roll,
)
from game.rules.inwo.vocabulary import Play


@dataclass(slots=True)
class Player:
    structure: Structure
    plots: tuple[str, ...] = ()
    # The Groups in hand.
    waiting: tuple[str, ...] = ()
    resources: tuple[str, ...] = ()
    goals: tuple[str, ...] = ()
    aside: dict[str, Hook] = field(default_factory=dict)

    @property
    def illuminati(self) -> str:
        return self.structure.root

    @property
    def in_play(self) -> tuple[str, ...]:
        return (*self.structure.nodes, *self.aside, *self.resources)

    def copy(self) -> "Player":
        held = (self.plots, self.waiting, self.resources, self.goals)
        return Player(self.structure, *held, self.aside.copy())


@dataclass
class Turn:
    number: int = 0
    seat: int = 0
    phase: Literal["beginning", "main", "closing", "ended"] = "beginning"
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

    def copy(self) -> "Turn":
        twin = object.__new__(Turn)
        twin.__dict__ = self.__dict__.copy()
        return twin


@dataclass
class State:
    options: Options
    pack: Pack
    chance: Chance
    players: list[Player]
    # The top card is the last.
    plot_deck: tuple[str, ...] = ()
    group_deck: tuple[str, ...] = ()
    # Face up, and not yet dealt with.
    turned: tuple[str, ...] = ()
    targets: tuple[str, ...] = ()
    # Cards of a deck that the active player is looking at.
    looking: tuple[str, ...] = ()
    # Played Plots that are resolving or lasting, with who played them.
    table: dict[str, int] = field(default_factory=dict)
    discards: tuple[str, ...] = ()
    unseen_discards: tuple[str, ...] = ()
    fallen: tuple[Fallen, ...] = ()
    tokens: dict[str, int] = field(default_factory=dict)
    links: dict[str, str] = field(default_factory=dict)
    lasting: tuple[Lasting, ...] = ()
    devastated: tuple[str, ...] = ()
    # Places that are Relieved as the next turn starts.
    relief_due: tuple[str, ...] = ()
    used_for_good: tuple[str, ...] = ()
    turn: Turn = field(default_factory=Turn)
    attack: Attack | None = None
    roll: Roll | None = None
    draft: Draft | None = None
    # Plays that are announced or resolving, the latest last.
    pending: tuple[Draft, ...] = ()
    # The figures last told of in an event, where they differ from print.
    told: dict[str, Figures] = field(default_factory=dict)
    outcome: Outcome | None = None
    steps: list[Step] = field(default_factory=list)
    outbox: list[Event] = field(default_factory=list)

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
        seen, hidden = self.copy(), set[str]()

        def face_down(cards: tuple[str, ...]) -> tuple[str, ...]:
            hidden.update(cards)
            return (FACE_DOWN,) * len(cards)

        seen.plot_deck, seen.group_deck = face_down(self.plot_deck), face_down(self.group_deck)
        seen.unseen_discards = face_down(self.unseen_discards)
        for other, player in enumerate(seen.players):
            if other != seat:
                player.plots, player.waiting = face_down(player.plots), face_down(player.waiting)
        seen.looking = self.looking if seat == self.turn.seat else ()
        hidden.difference_update(seen.looking, [self.attack.target] if self.attack else [])
        pack = self.pack
        cards = pack.cards.copy()
        for key in hidden:
            cards.pop(key, None)
        seen.pack = Pack(
            pack.name, pack.alignments, pack.attributes, cards | {FACE_DOWN: CARD_BACK}
        )
        seen.chance = Chance.seeded(0)
        return seen

    @property
    def active(self) -> Player:
        return self.players[self.turn.seat]

    @property
    def current_attack(self) -> Attack:
        assert self.attack is not None
        return self.attack

    def card(self, key: str) -> Card:
        return self.pack.cards[key]

    def play_of(self, made: Draft | Lasting) -> Play:
        return self.pack.cards[made.at.source].plays[made.play]

    def deck(self, name: str) -> tuple[str, ...]:
        return self.plot_deck if name == "plots" else self.group_deck

    def set_deck(self, name: str, cards: tuple[str, ...]) -> None:
        if name == "plots":
            self.plot_deck = cards
        else:
            self.group_deck = cards

    def controller(self, card: str) -> int:
        for seat, player in enumerate(self.players):
            if card in player.structure.nodes or card in player.resources or card in player.aside:
                return seat
        return NOBODY

    def structure_of(self, card: str) -> Structure | None:
        return next((p.structure for p in self.players if card in p.structure.nodes), None)

    def master_of(self, card: str) -> str:
        structure = self.structure_of(card)
        return structure.nodes[card].master if structure else ""

    def in_hand(self, seat: int) -> tuple[str, ...]:
        """For abilities, a Target counts as a Group in hand (L2.8d)."""
        return (*self.targets, *self.players[seat].waiting)

    def fallen_namesake(self, card: str) -> Fallen | None:
        name = self.card(card).name
        return next((each for each in self.fallen if self.card(each.card).name == name), None)

    def emit(self, event: str, **fields: Any) -> None:
        self.outbox.append({"event": event, **fields})

    def ask(self, kind: str, *choices: Choice, card: str = "", moment: str = "") -> Decision:
        return Decision(kind, (self.turn.seat,), choices, card, moment)
