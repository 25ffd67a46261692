"""Everything that a classic game remembers, as plain data."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from game.rules.classic.cards import AttackKind, Card, Goal, Move, Pack
from game.rules.classic.options import AS_WRITTEN, Options
from game.rules.core.branches import Hook
from game.rules.core.chance import Chance
from game.rules.core.decisions import Choice, Decision
from game.rules.core.engine import Step
from game.rules.core.events import Event
from game.rules.core.events.common import ShareFields
from game.rules.core.seated import Seated
from game.rules.core.structure import Cell, Structure
from game.rules.core.verbs import DecisionKind

FACE_DOWN = ""


class Payment(NamedTuple):
    card: str
    amount: int
    # For an interferer: whether it is for the attack.
    helping: bool = False


class Use(NamedTuple):
    """Specials that have been played or discarded for an effect, and can still be voided."""

    cards: tuple[str, ...]
    seat: int
    purpose: Literal["text", "privilege", "abolish"] = "text"
    target: str = ""
    option: str = ""
    voided: bool = False


class Intel(NamedTuple):
    """What a spy saw, and when: a player's Specials, or the money on a card."""

    turn: int
    card: str
    specials: tuple[str, ...] | None = None
    money: int = 0


class Share(NamedTuple):
    """What one party puts into a deal. The giver picks which Specials."""

    money: int = 0
    specials: int = 0
    groups: tuple[str, ...] = ()
    promise: str = ""
    # The promise's amount, in MB.
    promised: int = 0

    def described(self) -> ShareFields:
        money, specials, groups, promise, promised = self
        told = ShareFields(money=money, specials=specials, groups=list(groups), promise=promise)
        if promised:
            told["promised"] = promised
        return told

    @classmethod
    def of_event(cls, told: ShareFields) -> "Share":
        goods = told["money"], told["specials"], tuple(told["groups"])
        return cls(*goods, told["promise"], told.get("promised", 0))


class Deal(NamedTuple):
    proposer: int
    partner: int
    gives: Share = Share()
    takes: Share = Share()
    # Groups change hands only between the active player's actions (C11.3).
    with_groups: bool = False
    counters: int = 0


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
    privileged: bool = False
    # The seats that an Interference card has let in (C9.5).
    admitted: tuple[int, ...] = ()

    @property
    def bribes(self) -> int:
        return sum([payment.amount for payment in self.payments])


class Intent(NamedTuple):
    """A move that a cultist has announced, and will make when the turn ends."""

    cultist: str
    move: Move
    card: str
    amount: int = 0
    # Where the card lay when it was named, if in the structure.
    cell: Cell | None = None


class Outcome(NamedTuple):
    winners: tuple[int, ...]
    reason: Literal["goal", "pile", "time", "survivor", "marathon", "limit"]


@dataclass(slots=True)
class Player:
    structure: Structure
    goal: Goal | None = None
    hand: list[str] = field(default_factory=list)
    aside: dict[str, Hook] = field(default_factory=dict)
    destroyed: int = 0
    secret_goal: bool = False
    turns: int = 0
    out: bool = False
    intel: tuple[Intel, ...] = ()
    # The Specials in hand that everybody can see (C4.3).
    face_up: tuple[str, ...] = ()

    @property
    def illuminati(self) -> str:
        return self.structure.root

    @property
    def cards(self) -> tuple[str, ...]:
        return (*self.structure.nodes, *self.aside)

    def copy(self) -> "Player":
        held = (self.structure, self.goal, self.hand[:], self.aside.copy(), self.destroyed)
        return Player(*held, self.secret_goal, self.turns, self.out, self.intel, self.face_up)


@dataclass(slots=True)
class Turn:
    number: int = 0
    seat: int = 0
    actions: int = AS_WRITTEN.actions_per_turn
    transfers: int = AS_WRITTEN.free_transfers
    may_pass: bool = True
    income_factor: int = 1
    attacked: tuple[str, ...] = ()
    abilities_used: tuple[str, ...] = ()
    realigned: tuple[tuple[str, tuple[str, ...]], ...] = ()
    layout_before: Structure | None = None
    round: int = 0
    # The seats that the tax is not asked of (C14.2).
    spared: tuple[int, ...] = ()
    # What rule cards added to the free transfers as the turn began.
    extra_transfers: int = 0
    # Those that a retry took out of `attacked`.
    excused: tuple[str, ...] = ()

    def copy(self) -> "Turn":
        return Turn(
            self.number,
            self.seat,
            self.actions,
            self.transfers,
            self.may_pass,
            self.income_factor,
            self.attacked,
            self.abilities_used,
            self.realigned,
            self.layout_before,
            self.round,
            self.spared,
            self.extra_transfers,
            self.excused,
        )


@dataclass(slots=True)
class State(Seated[Player, Attack]):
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
    # The cultists, the next to move first.
    cult_queue: list[str] = field(default_factory=list)
    intents: tuple[Intent, ...] = ()
    turns_lost: int = 0
    first_seat: int = 0
    pending: tuple[Use, ...] = ()
    deal: Deal | None = None
    outcome: Outcome | None = None
    steps: list[Step] = field(default_factory=list)
    outbox: list[Event] = field(default_factory=list)

    def copy(self) -> "State":
        return State(
            options=self.options,
            pack=self.pack,
            chance=self.chance.copy(),
            players=[player.copy() for player in self.players],
            deck=self.deck[:],
            pool=self.pool[:],
            dead=self.dead[:],
            discards=self.discards[:],
            money=self.money.copy(),
            turn=self.turn.copy(),
            attack=self.attack,
            servants=self.servants,
            pile=self.pile[:],
            pile_count=self.pile_count,
            cult_queue=self.cult_queue[:],
            intents=self.intents,
            turns_lost=self.turns_lost,
            first_seat=self.first_seat,
            pending=self.pending,
            deal=self.deal,
            outcome=self.outcome,
            steps=self.steps[:],
        )

    def view(self, seat: int | None) -> "State":
        """A copy without what a seat may not know (C1.6); with no seat, what an onlooker sees."""
        seen = self.copy()
        seen.deck = sorted(self.deck) if self.solo else [FACE_DOWN] * len(self.deck)
        seen.chance = Chance.seeded(0)
        for other, player in enumerate(() if self.solo else seen.players):
            if other != seat:
                unseen = len(player.hand) - len(player.face_up)
                player.hand, player.intel = [*player.face_up, *[FACE_DOWN] * unseen], ()
                player.goal = None if player.secret_goal and not self.outcome else player.goal
                for card in player.cards if self.options.hidden_money else ():
                    seen.money.pop(card, None)
        return seen

    @property
    def solo(self) -> bool:
        return self.servants != ""

    @property
    def actions_open(self) -> bool:
        """The first free transfer closes the action step (C4.6)."""
        return self.turn.transfers == self.options.free_transfers + self.turn.extra_transfers

    def seat_of(self, card: str) -> int | None:
        for seat, player in enumerate(self.players):
            if card in player.structure.nodes:
                return seat
        return None

    def groups_in_play(self) -> list[str]:
        groups = self.pool[:]
        for player in self.players:
            groups += player.structure.groups
        return groups

    def wealth(self, player: Player) -> int:
        return sum([self.money.get(card, 0) for card in player.cards])

    def card(self, key: str) -> Card:
        return self.pack.cards[key]

    def treasury(self, card: str) -> int:
        return self.money.get(card, 0)

    def owner(self, card: str) -> Player | None:
        for player in self.players:
            if card in player.structure.nodes:
                return player
        return None

    def alignments(self, card: str) -> tuple[str, ...]:
        """The printed alignments, as changed for this turn (C14.7)."""
        for changed, alignments in reversed(self.turn.realigned):
            if changed == card:
                return alignments
        return self.pack.cards[card].alignments

    def has_alignment(self, card: str, any_of: tuple[str, ...]) -> bool:
        return bool(card) and not set(any_of).isdisjoint(self.alignments(card))

    def ask(
        self,
        kind: DecisionKind,
        *choices: Choice,
        card: str = "",
        moment: str = "",
        routine: bool = False,
        discreet: bool = False,
    ) -> Decision:
        return Decision(kind, (self.turn.seat,), choices, card, moment, routine, discreet)
