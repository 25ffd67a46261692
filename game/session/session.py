"""One game from its deal to its end: takes choices, keeps the history, saves itself."""

import secrets
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, Generic, NamedTuple

from game.content.modes import MODES, Mode, Setup
from game.content.scenarios import Scenario
from game.rules.core.decisions import Choice, Decision
from game.rules.core.engine import Game, Rulebook, S, snapshot
from game.rules.core.events import Event
from game.session.autosave import Autosave
from game.session.history import History, Moment
from game.session.seating import usual_company
from game.storage import saves
from game.storage.occupant import Occupant

SEAT = 0
EASY_TO_TYPE = 1_000_000


def random_seed() -> int:
    return secrets.randbelow(EASY_TO_TYPE)


class Past(NamedTuple, Generic[S]):
    """A choice that was made, with the state that it was made in and what came of it."""

    state: S
    decision: Decision
    choice: Choice
    events: list[Event]


def _reveal(events: list[Event]) -> bool:
    return any(event.get("reveals") for event in events)


@dataclass
class Session(Generic[S]):
    mode: Mode[S]
    seed: int
    _game: Game[S]
    choices: list[Choice]
    events: list[Event]
    same_deal: Callable[[], "Session[Any]"]
    # A game without one, such as a lesson, leaves no trace: no save, no replay and no result.
    autosave: Autosave | None = None
    # Who sits at each seat; empty in a solo game.
    occupants: list[Occupant] = field(default_factory=list)
    # The state before the first choice, which all of `choices` follow from.
    opening: S | None = None
    # Whether it has been taken back past a roll or a reveal.
    practice: bool = False
    # The date whose daily deal it is.
    daily: str = ""
    identity: str = field(default_factory=lambda: secrets.token_hex(8))
    # Called when a game that is saved has ended, before its autosave goes.
    on_end: Callable[[], object] = lambda: None
    # The choices that are being applied, for the report if that fails.
    attempt: tuple[Choice, ...] = ()
    history: History[S] = field(default_factory=History)

    @staticmethod
    def deal(
        setup: Setup,
        seed: int,
        occupants: Sequence[Occupant] = (),
        *,
        daily: str = "",
        saved: bool = True,
    ) -> "Session[Any]":
        game, kept = setup.game(seed), Autosave(setup.mode) if saved else None
        again = partial(Session.deal, setup, seed, occupants, saved=saved)
        company, opening = list(occupants) or usual_company(setup.players), snapshot(game.state)
        session = Session(MODES[setup.mode], seed, game, [], game.advance(), again, kept, company)
        session.opening, session.daily = opening, daily
        session.save()
        return session

    @staticmethod
    def resume(mode: str) -> "Session[Any]":
        autosave = Autosave(mode)
        session = Session.of_save(autosave.read())
        session.autosave = autosave
        return session

    @staticmethod
    def of_save(save: saves.Save[Any]) -> "Session[Any]":
        mode = MODES[save.mode]
        game = Game(mode.rulebook, save.state.copy())
        game.advance()

        def again() -> Session[Any]:
            return Session.deal(session.setup(), save.seed, save.seats)

        session: Session[Any] = Session(mode, save.seed, game, save.choices, save.events, again)
        session.occupants, session.practice, session.daily = (
            save.seats[:],
            save.practice,
            save.daily,
        )
        session.identity = save.identity or session.identity
        session.opening = save.opening and replace(save.opening, pack=save.state.pack)
        return session

    @staticmethod
    def of_scenario(scenario: Scenario) -> "Session[Any]":
        """A scenario is not saved, so that it never replaces a game in progress."""
        mode, seed, game, choices, events, opening = scenario
        again = partial(Session.of_scenario, scenario)
        company = usual_company(len(game.state.players))
        return Session(mode, seed, game.copy(), choices, events, again, None, company, opening)

    def take_up(self, *, as_practice: bool) -> None:
        """Make a stored game its mode's game in progress."""
        self.autosave = Autosave(self.mode.name)
        if as_practice:
            self.practice, self.daily, self.identity = True, "", secrets.token_hex(8)
        self.save()

    def another_deal(self) -> "Session[Any]":
        return Session.deal(self.setup(), random_seed(), self.occupants)

    def setup(self) -> Setup:
        """For another game like this one. Raises BadInputError if its pack has gone."""
        state = self._game.state
        return Setup(self.mode.name, self.mode.pack_of(state), state.options)

    @property
    def pack(self) -> Any:
        """The definitions of the cards in this game, for drawing those that events name."""
        return self._game.state.pack

    @property
    def decision(self) -> Decision | None:
        return self._game.decision

    @property
    def people(self) -> list[int]:
        seats = [seat for seat, each in enumerate(self.occupants) if not each.bot]
        return seats if self.occupants else [SEAT]

    def view(self, seat: int | None = SEAT) -> S:
        return self._game.state.view(seat)

    def reseat(self, seat: int, occupant: Occupant) -> None:
        """Whoever takes a bot's seat reads its secrets and inherits its lead: that is practice."""
        self.practice |= bool(self.decision and self.occupants[seat].bot and not occupant.bot)
        self.occupants[seat] = occupant
        self._note_change()
        self.history.seal()
        self.save()

    def gesture(self, *choices: Choice) -> list[Event]:
        """As `choose`, for a person, who may then undo it."""
        now, decision = self.now, self.decision
        seat = _chooser(decision, choices[0]) if decision else SEAT
        events, learnt = self._apply(choices, seat)
        self.history.mark(now, seat)
        if learnt:
            self.history.seal()
        self.save()
        return events

    def choose(self, *choices: Choice, save: bool = True) -> list[Event]:
        """Apply the choices of one gesture; none, if one is illegal.

        A gesture ends at the first roll or reveal. The rules skip a question with one answer, so
        what is left of it was meant for a moment that has passed. Choices that nobody had to
        think about need not `save`; the start of a turn is saved regardless.
        """
        events, learnt = self._apply(choices, self.history.seat)
        if learnt:
            self.history.seal()
        if save or any(event["event"] == "turn_started" for event in events):
            self.save()
        return events

    def _apply(self, choices: Sequence[Choice], seat: int | None) -> tuple[list[Event], bool]:
        """The events, and whether a seat learnt anything: even a rival's pass tells something."""
        game, events, applied, others = self._game.copy(), list[Event](), [], False
        self.attempt = tuple(choices)
        for choice in choices:
            others |= game.decision is not None and _chooser(game.decision, choice) != seat
            events += game.apply(choice)
            applied.append(choice)
            if _reveal(events):
                break
        self.attempt = ()
        learnt = others or _reveal(events) or game.state.chance != self._game.state.chance
        self.go_to(Moment(game, self.choices + applied, self.events + events))
        self.history.future.clear()
        return events, learnt

    @property
    def now(self) -> Moment[S]:
        return Moment(self._game, self.choices, self.events)

    def go_to(self, moment: Moment[S]) -> None:
        self._game, self.choices, self.events = moment
        self._note_change()

    def _note_change(self) -> None:
        if self.autosave:
            self.autosave.note_change()

    def can_undo(self, *, practising: bool) -> bool:
        history = self.history
        return self.decision is not None and (bool(history.past) if practising else history.is_fair)

    def undo(self) -> None:
        self.practice |= not self.history.is_fair
        self.go_to(self.history.back(self.now))
        self.save()

    def redo(self) -> None:
        self.go_to(self.history.forward(self.now))
        self.save()

    def feasible(self, plan: Sequence[Choice], seat: int) -> list[Choice]:
        """As much of a plan as a seat can do in one gesture."""
        game, found = self._game.copy(), list[Choice]()
        for choice in plan:
            decision = game.decision
            if not (decision and seat in decision.seats and decision.for_seat(seat).allows(choice)):
                break
            found.append(choice)
            if _reveal(game.apply(choice)):
                break
        return found

    def replay(self, rulebook: Rulebook[S] | None = None) -> Iterator[Past[S]]:
        """The game again from its opening, for as far as today's rules allow its choices."""
        if self.opening is None:
            return
        game = Game(rulebook or self.mode.rulebook, snapshot(self.opening))
        game.advance()
        for choice in self.choices:
            before, decision = game.state.copy(), game.decision
            if decision is None or not decision.allows(choice):
                return
            yield Past(before, decision, choice, game.apply(choice))

    def as_save(self, title: str = "") -> saves.Save[S]:
        opening: Any = self.opening
        return saves.Save(
            self.mode.name,
            self.seed,
            self._game.state,
            self.choices,
            self.events,
            self.occupants,
            opening and replace(opening, pack=replace(opening.pack, cards={})),
            self.practice,
            self.daily,
            title,
            self.identity,
        )

    def save(self) -> None:
        if self.autosave and self.decision:
            self.autosave.keep(self.as_save)
        elif self.autosave:
            self.autosave.retire(self.as_save(), self.on_end)

    @property
    def save_error(self) -> OSError | None:
        return self.autosave.error if self.autosave else None


def _chooser(decision: Decision, choice: Choice) -> int:
    return decision.seats[0] if choice.seat is None else choice.seat
