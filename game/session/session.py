"""One game from its deal to its end: takes choices, and keeps their history."""

import secrets
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Generic, NamedTuple

from game.content.modes import MODES, Mode, Setup
from game.content.scenarios import Scenario
from game.diplomacy.clerk import Clerk
from game.diplomacy.ledger import BLANK, Ledger
from game.diplomacy.remarks import Remark, Spoken
from game.rules.core.decisions import Choice, Decision, IllegalChoiceError
from game.rules.core.engine import Game, Rulebook, S, snapshot
from game.rules.core.events import Event
from game.session.history import History, Moment
from game.session.seating import usual_occupants, with_characters
from game.storage.kept_room import KeptRoom
from game.storage.occupant import Occupant

SEAT = 0
EASY_TO_TYPE = 1_000_000


def random_seed() -> int:
    return secrets.randbelow(EASY_TO_TYPE)


def _new_identity() -> str:
    return secrets.token_hex(8)


class PastChoice(NamedTuple, Generic[S]):
    """A choice that was made, with the state that it was made in and what came of it."""

    state: S
    decision: Decision
    choice: Choice
    events: list[Event]


def _reveal(events: list[Event]) -> bool:
    return any(event.get("reveals") for event in events)


def _is_allowed(game: Game[Any], seat: int, choice: Choice) -> bool:
    return game.decision is not None and game.decision.for_seat(seat).allows(choice)


@dataclass
class Session(Generic[S]):
    mode: Mode[S]
    seed: int
    _game: Game[S]
    choices: list[Choice]
    events: list[Event]
    # Who sits at each seat; empty in a solo game.
    occupants: list[Occupant] = field(default_factory=list)
    # The state before the first choice, which all of `choices` follow from.
    opening: S | None = None
    # How a written position is set out again. A dealt game is dealt again from its seed.
    again: Callable[[], "Session[Any]"] | None = None
    # Whether it has been taken back past a roll or a reveal.
    practice: bool = False
    # The date whose daily deal it is.
    daily: str = ""
    identity: str = field(default_factory=_new_identity)
    # Whether a choice is tried on a copy, so that an error in the rules leaves the game whole.
    careful: bool = True
    # The choices that are being applied, for the report if that fails.
    attempt: tuple[Choice, ...] = ()
    history: History[S] = field(default_factory=History)
    # Rises with every change.
    version: int = 0
    # How its phones find it again, if it is played with any.
    room: KeptRoom | None = None
    # How many questions a hint was taken for, and the choices that led to the last of them.
    hints: int = 0
    _hinted_after: list[Choice] | None = None
    # What the bots have said. It is not saved.
    remarks: list[Spoken] = field(default_factory=list)
    _clerk: Clerk | None = field(default=None, compare=False)

    @staticmethod
    def deal(
        setup: Setup, seed: int, occupants: Sequence[Occupant] = (), *, daily: str = ""
    ) -> "Session[Any]":
        game = setup.game(seed)
        seated = with_characters(occupants or usual_occupants(setup.players), seed)
        opening = snapshot(game.state)
        return Session(
            MODES[setup.mode], seed, game, [], game.advance(), seated, opening, daily=daily
        )

    @staticmethod
    def of_scenario(scenario: Scenario) -> "Session[Any]":
        mode, seed, game, choices, events, opening = scenario
        seated, again = (
            usual_occupants(len(game.state.players)),
            partial(Session.of_scenario, scenario),
        )
        return Session(mode, seed, game.copy(), choices[:], events[:], seated, opening, again)

    def same_deal(self) -> "Session[Any]":
        return self.again() if self.again else Session.deal(self.setup(), self.seed, self.occupants)

    def setup(self) -> Setup:
        """For another game like this one. Raises BadInputError if its pack has gone."""
        return Setup(self.mode.name, self.mode.pack_of(self.state), self.state.options)

    def mark_as_practice(self) -> None:
        """It goes on the record apart from the game that it was taken from."""
        self.practice, self.daily, self.identity = True, "", _new_identity()

    @property
    def state(self) -> S:
        return self._game.state

    @property
    def pack(self) -> Any:
        return self._game.state.pack

    @property
    def turn(self) -> int:
        number: int = self._game.state.turn.number
        return number

    @property
    def decision(self) -> Decision | None:
        return self._game.decision

    @property
    def people(self) -> list[int]:
        seats = [seat for seat, each in enumerate(self.occupants) if not each.bot]
        return seats if self.occupants else [SEAT]

    def view(self, seat: int | None = SEAT) -> S:
        return self._game.state.view(seat)

    @property
    def ledger(self) -> Ledger:
        """It is brought up to date only when it is wanted."""
        if len(self.state.players) == 1:
            return BLANK
        self._clerk = self._clerk or Clerk(self.opening)
        return self._clerk.read(self.events)

    def say(self, remark: Remark) -> None:
        self.remarks.append(Spoken(len(self.events), remark))

    def reseat(self, seat: int, occupant: Occupant) -> None:
        """Whoever takes a bot's seat reads its secrets and inherits its lead: that is practice."""
        self.practice |= bool(self.decision and self.occupants[seat].bot and not occupant.bot)
        self.occupants[seat] = occupant
        self.version += 1
        self.history.seal()

    def take_hint(self) -> None:
        """To look at the same one again is free. Undo takes none back."""
        if self._hinted_after != self.choices:
            self._hinted_after = self.choices[:]
            self.hints += 1

    def keep_room(self, room: KeptRoom) -> None:
        self.room = room
        self.version += 1

    def choose(self, choice: Choice) -> list[Event]:
        """A choice that is not a person's own move, and that undo does not stop at."""
        before, decision = self._game, self._game.decision
        game = before.copy() if self.careful else before
        self.attempt = (choice,)
        events = game.apply(choice)
        if self.history.past:
            assert decision is not None
            # Even a rival's pass tells something.
            rival = (decision.seats[0] if choice.seat is None else choice.seat) != self.history.seat
            if rival or _reveal(events) or game.state.chance != before.state.chance:
                self.history.seal()
        self._move_on(game, [choice], events)
        return events

    def gesture(self, seat: int, choices: Sequence[Choice]) -> list[Event]:
        """Apply the choices of one move by or for a person; none, if one is not that seat's.

        A move ends at the first roll or reveal. The rules skip a question with one answer, so
        what is left of it was meant for a moment that has passed.
        """
        game, events, applied = self._game.copy(), list[Event](), []
        self.attempt = tuple(choices)
        for choice in choices:
            if not _is_allowed(game, seat, choice):
                self.attempt = ()
                raise IllegalChoiceError(choice)
            events += game.apply(choice)
            applied.append(choice)
            if _reveal(events):
                break
        self.history.mark(self.now, seat)
        if _reveal(events) or game.state.chance != self.state.chance:
            self.history.seal()
        self._move_on(game, applied, events)
        return events

    def could_undo(self, seat: int, choices: Sequence[Choice]) -> bool:
        """Whether that seat would be asked next, with nobody any the wiser."""
        game = self._game.copy()
        events = [event for choice in choices for event in game.apply(choice)]
        while game.decision and game.decision.routine:
            events += game.apply(game.decision.choices[0])
        asked_next = game.decision is not None and game.decision.seats == (seat,)
        return asked_next and not _reveal(events) and game.state.chance == self.state.chance

    def _move_on(self, game: Game[S], choices: list[Choice], events: list[Event]) -> None:
        self._game, self.attempt = game, ()
        self.choices += choices
        self.events += events
        self.version += 1
        self.history.future.clear()

    def feasible(self, plan: Sequence[Choice], seat: int) -> list[Choice]:
        """As much of a plan as a seat can do in one move."""
        game, found = self._game.copy(), list[Choice]()
        for choice in plan:
            if not _is_allowed(game, seat, choice):
                break
            found.append(choice)
            if _reveal(game.apply(choice)):
                break
        return found

    def within_means(self, plan: Sequence[Choice], seat: int) -> list[Choice]:
        """A plan with each amount cut to what the seat has; nothing, if that spoils it."""
        if not any(choice.amount for choice in plan):
            return list(plan)
        game, found = self._game.copy(), list[Choice]()
        for choice in plan:
            if choice.amount and game.decision:
                if not (most := game.decision.limit(choice)):
                    continue
                choice = choice.with_amount(min(choice.amount, most))
            if not _is_allowed(game, seat, choice):
                return []
            found.append(choice)
            if _reveal(game.apply(choice)):
                break
        return found

    @property
    def now(self) -> Moment[S]:
        return Moment(self._game, self.choices, self.events)

    def go_to(self, moment: Moment[S]) -> None:
        self._game, self.choices, self.events = moment
        self.remarks = [each for each in self.remarks if each.before < len(self.events)]
        self._clerk = None
        self.version += 1

    def can_undo(self, *, practising: bool) -> bool:
        history = self.history
        return self.decision is not None and (bool(history.past) if practising else history.is_fair)

    def undo(self) -> None:
        self.practice |= not self.history.is_fair
        self.go_to(self.history.back(self.now))

    def redo(self) -> None:
        self.go_to(self.history.forward(self.now))

    def replay(self, rulebook: Rulebook[S] | None = None) -> Iterator[PastChoice[S]]:
        """The game again from its opening, for as far as today's rules allow its choices."""
        if self.opening is None:
            return
        game = Game(rulebook or self.mode.rulebook, snapshot(self.opening))
        game.advance()
        for choice in self.choices:
            before, decision = game.state.copy(), game.decision
            if decision is None or not decision.allows(choice):
                return
            yield PastChoice(before, decision, choice, game.apply(choice))
