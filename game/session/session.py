"""One game from its deal to its end: takes choices, keeps the history, saves itself."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from game.content.scenarios import Scenario
from game.rules.classic.cards import Pack
from game.rules.classic.options import Options
from game.rules.classic.servants import setup
from game.rules.classic.servants.rulebook import RULEBOOK
from game.rules.classic.state import State
from game.rules.core.decisions import Choice, Decision
from game.rules.core.engine import Game
from game.rules.core.events import Event
from game.storage import folder, saves

SEAT = 0
_EASY_TO_TYPE = 1_000_000


def random_seed() -> int:
    return secrets.randbelow(_EASY_TO_TYPE)


@dataclass
class Session:
    seed: int
    _game: Game[State]
    choices: list[Choice]
    events: list[Event]
    same_deal: Callable[[], "Session"]
    _autosave: Path | None = None
    # Why the last autosave failed. Play goes on regardless.
    save_error: OSError | None = None

    @classmethod
    def deal(cls, pack: Pack, options: Options, seed: int) -> Self:
        game = Game(RULEBOOK, setup.deal(pack, options, seed))
        path = folder.autosave_path("servants")
        session = cls(seed, game, [], game.advance(), lambda: cls.deal(pack, options, seed), path)
        session._save()
        return session

    @classmethod
    def resume(cls, path: Path) -> Self:
        save = saves.read(path)
        game = Game(RULEBOOK, save.state)
        game.advance()
        deal = (save.state.pack, save.state.options, save.seed)
        return cls(save.seed, game, save.choices, save.events, lambda: cls.deal(*deal), path)

    @classmethod
    def of_scenario(cls, scenario: Scenario) -> Self:
        """A scenario is not saved, so that it never replaces a game in progress."""
        seed, game, choices, events = scenario
        return cls(seed, game.copy(), choices[:], events[:], lambda: cls.of_scenario(scenario))

    @property
    def decision(self) -> Decision | None:
        return self._game.decision

    def view(self) -> State:
        return self._game.state.view(SEAT)

    def choose(self, *choices: Choice) -> list[Event]:
        """Apply the choices of one gesture; none, if one is illegal.

        A gesture ends at the first roll or reveal. The rules skip a question with one answer, so
        what is left of it was meant for a moment that has passed.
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
        self._save()
        return events

    def _save(self) -> None:
        if self._autosave is None:
            return
        self.save_error = None
        try:
            if self.decision is None:
                self._autosave.unlink(missing_ok=True)
            else:
                save = saves.Save(
                    "servants", self.seed, self._game.state, self.choices, self.events
                )
                saves.write(self._autosave, save)
        except OSError as error:
            self.save_error = error
