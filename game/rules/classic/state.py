"""Everything that a classic game remembers, as plain data."""

from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple

from game.rules.classic.cards import AttackKind, Card, Goal, Pack
from game.rules.classic.options import Options
from game.rules.core.branches import Hook
from game.rules.core.chance import Chance
from game.rules.core.decisions import Choice, Decision
from game.rules.core.engine import Step
from game.rules.core.events import Event
from game.rules.core.structure import Structure

ACTIONS_PER_TURN = 2
FREE_TRANSFERS = 2


class Payment(NamedTuple):
    card: str
    amount: int


class Attack(NamedTuple):
    kind: AttackKind
    # Empty only when the Servants have no Group to lead them (S3.5).
    lead: str
    target: str = ""
    aid: tuple[str, ...] = ()
    # The Special that makes this target legal (C7.9).
    special: str = ""
    payments: tuple[Payment, ...] = ()
    committed: bool = False
    by_servants: bool = False
    needed: int = 0
    roll: int = 0


class Outcome(NamedTuple):
    winners: tuple[int, ...]
    reason: Literal["goal", "pile", "time"]


@dataclass(slots=True)
class Player:
    structure: Structure
    goal: Goal | None = None
    hand: list[str] = field(default_factory=list)
    aside: dict[str, Hook] = field(default_factory=dict)
    destroyed: int = 0

    @property
    def illuminati(self) -> str:
        return self.structure.root

    def copy(self) -> "Player":
        return Player(self.structure, self.goal, self.hand[:], self.aside.copy(), self.destroyed)


@dataclass(slots=True)
class Turn:
    number: int = 0
    seat: int = 0
    actions: int = ACTIONS_PER_TURN
    transfers: int = FREE_TRANSFERS
    may_pass: bool = True
    income_factor: int = 1
    attacked: tuple[str, ...] = ()
    abilities_used: tuple[str, ...] = ()
    realigned: tuple[tuple[str, tuple[str, ...]], ...] = ()
    layout_before: Structure | None = None

    @property
    def actions_open(self) -> bool:
        """The first free transfer closes the action step (C4.6)."""
        return self.transfers == FREE_TRANSFERS


@dataclass(slots=True)
class State:
    options: Options
    pack: Pack
    chance: Chance
    players: list[Player]
    # The top card is the last.
    deck: list[str]
    pool: list[str] = field(default_factory=list)
    dead: list[str] = field(default_factory=list)
    discards: list[str] = field(default_factory=list)
    money: dict[str, int] = field(default_factory=dict)
    turn: Turn = field(default_factory=Turn)
    attack: Attack | None = None
    servants: str = ""
    pile: list[str] = field(default_factory=list)
    # A revived Group leaves the pile but still counts (S5.3).
    pile_count: int = 0
    outcome: Outcome | None = None
    steps: list[Step] = field(default_factory=list)
    outbox: list[Event] = field(default_factory=list)

    def copy(self) -> "State":
        return replace(
            self,
            chance=self.chance.copy(),
            players=[player.copy() for player in self.players],
            deck=self.deck[:],
            pool=self.pool[:],
            dead=self.dead[:],
            discards=self.discards[:],
            money=self.money.copy(),
            turn=replace(self.turn),
            pile=self.pile[:],
            steps=self.steps[:],
            outbox=[],
        )

    def view(self, seat: int) -> "State":  # noqa: ARG002  # a lone player has no rival's secrets
        """A copy that gives away neither the order of the deck nor the coming dice."""
        seen = self.copy()
        seen.deck.sort()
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

    def treasury(self, card: str) -> int:
        return self.money.get(card, 0)

    def owner(self, card: str) -> Player | None:
        return next((player for player in self.players if card in player.structure), None)

    def alignments(self, card: str) -> tuple[str, ...]:
        """The printed alignments, as changed for this turn (C14.7)."""
        for changed, alignments in reversed(self.turn.realigned):
            if changed == card:
                return alignments
        return self.pack.cards[card].alignments

    def has_alignment(self, card: str, any_of: tuple[str, ...]) -> bool:
        return bool(card) and any(name in any_of for name in self.alignments(card))

    def emit(self, event: str, **fields: Any) -> None:
        self.outbox.append({"event": event, **fields})

    def ask(
        self, kind: str, *choices: Choice, card: str = "", moment: str = "", routine: bool = False
    ) -> Decision:
        return Decision(kind, (self.turn.seat,), choices, card, moment, routine)
