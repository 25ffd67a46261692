"""One game from its deal to its end: takes choices, keeps the history, saves itself."""

import secrets
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any, Generic, NamedTuple

from game.content.modes import MODES, Mode, Setup
from game.content.scenarios import Scenario
from game.rules.core.decisions import Choice, Decision
from game.rules.core.engine import Game, Rulebook, S
from game.rules.core.events import Event
from game.session.seating import usual_company
from game.storage import folder, saves
from game.storage.occupant import Occupant

SEAT = 0
_EASY_TO_TYPE = 1_000_000


def random_seed() -> int:
    return secrets.randbelow(_EASY_TO_TYPE)


class Past(NamedTuple, Generic[S]):
    """A choice that was made, with the state that it was made in and what came of it."""

    state: S
    decision: Decision
    choice: Choice
    events: list[Event]


def _without_cards(state: Any) -> Any:
    """A save holds the cards' definitions once."""
    return replace(state, pack=replace(state.pack, cards={}))


@dataclass
class Session(Generic[S]):
    mode: Mode[S]
    seed: int
    _game: Game[S]
    choices: list[Choice]
    events: list[Event]
    same_deal: Callable[[], "Session[Any]"]
    _autosave: Path | None = None
    # Why the last autosave failed. Play goes on regardless.
    save_error: OSError | None = None
    # Who sits at each seat; empty in a solo game.
    occupants: list[Occupant] = field(default_factory=list)
    _unsaved: bool = True
    # The state before the first choice, which all of `choices` follow from.
    opening: S | None = None

    @staticmethod
    def deal(setup: Setup, seed: int, occupants: Sequence[Occupant] = ()) -> "Session[Any]":
        game, path = setup.game(seed), folder.autosave_path(setup.mode)
        again = partial(Session.deal, setup, seed, occupants)
        session = Session(MODES[setup.mode], seed, game, [], [], again, path)
        session.opening = game.state.copy()
        session.events = game.advance()
        session.occupants = list(occupants) or usual_company(setup.players)
        session.save()
        return session

    @staticmethod
    def resume(path: Path) -> "Session[Any]":
        save = saves.read(path)
        mode = MODES[save.mode]
        game = Game(mode.rulebook, save.state)
        game.advance()

        def again() -> Session[Any]:
            return Session.deal(session.setup(), save.seed, save.seats)

        session: Session[Any] = Session(
            mode, save.seed, game, save.choices, save.events, again, path, None, save.seats, False
        )
        session.opening = save.opening and replace(save.opening, pack=save.state.pack)
        return session

    @staticmethod
    def of_scenario(scenario: Scenario) -> "Session[Any]":
        """A scenario is not saved, so that it never replaces a game in progress."""
        mode, seed, game, choices, events, opening = scenario
        again = partial(Session.of_scenario, scenario)
        company = usual_company(len(game.state.players))
        session = Session(mode, seed, game.copy(), choices[:], events[:], again, occupants=company)
        session.opening = opening
        return session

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

    def view(self, seat: int | None = SEAT) -> S:
        return self._game.state.view(seat)

    def reseat(self, seat: int, occupant: Occupant) -> None:
        self.occupants[seat], self._unsaved = occupant, True
        self.save()

    def choose(self, *choices: Choice, save: bool = True) -> list[Event]:
        """Apply the choices of one gesture; none, if one is illegal.

        A gesture ends at the first roll or reveal. The rules skip a question with one answer, so
        what is left of it was meant for a moment that has passed. Choices that nobody had to
        think about need not `save`; the start of a turn is saved regardless.
        """
        game, events, applied = self._game.copy(), list[Event](), []
        for choice in choices:
            events += game.apply(choice)
            applied.append(choice)
            if any(event.get("reveals") for event in events):
                break
        self._game = game
        self.choices += applied
        self.events += events
        self._unsaved = True
        if save or any(event["event"] == "turn_started" for event in events):
            self.save()
        return events

    def feasible(self, plan: Sequence[Choice], seat: int) -> list[Choice]:
        """As much of a plan as a seat can do in one gesture."""
        game, found = self._game.copy(), list[Choice]()
        for choice in plan:
            decision = game.decision
            if not (decision and seat in decision.seats and decision.for_seat(seat).allows(choice)):
                break
            found.append(choice)
            if any(event.get("reveals") for event in game.apply(choice)):
                break
        return found

    def replay(self, rulebook: Rulebook[S] | None = None) -> Iterator[Past[S]]:
        """The game again from its opening, for as far as today's rules allow its choices."""
        if self.opening is None:
            return
        game = Game(rulebook or self.mode.rulebook, self.opening.copy())
        game.advance()
        for choice in self.choices:
            before, decision = game.state.copy(), game.decision
            if decision is None or not decision.allows(choice):
                return
            yield Past(before, decision, choice, game.apply(choice))

    def save(self) -> None:
        if self._autosave is None or not self._unsaved:
            return
        self.save_error, self._unsaved = None, False
        try:
            if self.decision is None:
                self._autosave.unlink(missing_ok=True)
            else:
                save = saves.Save(
                    self.mode.name,
                    self.seed,
                    self._game.state,
                    self.choices,
                    self.events,
                    self.occupants,
                    self.opening and _without_cards(self.opening),
                )
                saves.write(self._autosave, save)
        except OSError as error:
            self.save_error = error
