"""The ways into a game for one screen: a deal, a save, a written position or a replay."""

import secrets
from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from contextlib import suppress
from pathlib import Path
from typing import Any

from game.content.modes import Setup
from game.content.packs import Pack
from game.content.scenarios import Scenario
from game.errors import BadInputError
from game.gate.open_campaign import OpenCampaign
from game.gate.open_game import OpenGame
from game.gate.thinker import Thinker, Thought
from game.rules.core.chance import MAX_SEED
from game.session import stored_games
from game.session.autosave import Autosave
from game.session.par import par_of_deal
from game.session.profile_keeper import ProfileKeeper
from game.session.replay import Replay
from game.session.session import Session
from game.session.session import random_seed as random_seed
from game.storage import folder, saves
from game.storage.occupant import Occupant


def dealt_illuminati(setup: Setup, seed: int) -> tuple[Pack, str]:
    """The one that a solo game's deal gives its player, with the cards as they are in that game."""
    state = setup.game(seed).state
    return state.pack, state.active.illuminati


class OpenReplay:
    """A stored game that is watched, and the stops at which it can be shown."""

    def __init__(self, save: saves.Save[Any], thinker: Thinker) -> None:
        self._replay, self._thinker = Replay(save), thinker
        self.game = OpenGame(self._replay.session, thinker)
        # The turn of each stop.
        self.turns = [stop.turn for stop in self._replay.stops]
        self.go_to, self.can_play_on = self._replay.go_to, self._replay.can_play_on

    def play_on(self, stop: int, autosave: Autosave) -> OpenGame:
        return OpenGame(self._replay.play_on(stop), self._thinker, autosave)


class Lobby:
    """Each way to a game may raise BadInputError: a file, or a pack, may have gone."""

    def __init__(
        self,
        thinker: Thinker,
        records: ProfileKeeper,
        scribe: Executor | None,
        on_end: Callable[[Session[Any]], object] = lambda _: None,
    ) -> None:
        """`on_end` is told of each kept game that has ended."""
        self._on_end = on_end
        self.thinker, self._records, self._scribe = thinker, records, scribe
        # By the identities of finished games, until they are on the record.
        self._pars: dict[str, Thought[int]] = {}

    def keep(self, session: Session[Any], autosave: Autosave | None = None) -> OpenGame:
        """As its mode's game in progress."""
        return OpenGame(session, self.thinker, autosave or self._autosave(session.mode.name))

    def _autosave(self, slot: str) -> Autosave:
        return Autosave(slot, self._record, self._scribe)

    def _record(self, session: Session[Any]) -> list[str]:
        self._on_end(session)
        return self._records.record(session)

    def deal(
        self,
        setup: Setup,
        seed: int | None = None,
        occupants: Sequence[Occupant] = (),
    ) -> OpenGame:
        seed = random_seed() if seed is None else seed
        return self.keep(Session.deal(setup, seed, occupants))

    def deal_daily(self, setup: Setup, seed: int, day: str) -> OpenGame:
        """`day` is empty if the game is not to go on the calendar."""
        autosave = self._autosave(folder.daily_slot(setup.mode))
        return self.keep(Session.deal(setup, seed, daily=day), autosave)

    def deal_in_secret(self, setup: Setup, occupants: Sequence[Occupant]) -> OpenGame:
        """From a seed that is too long to be found by trying."""
        return self.deal(setup, secrets.randbelow(MAX_SEED + 1), occupants)

    def resume(self, slot: str) -> OpenGame:
        autosave = self._autosave(slot)
        return self.keep(autosave.resume(), autosave)

    def campaign(self) -> OpenCampaign:
        return OpenCampaign(self.thinker, self._scribe)

    def set_out(self, scenario: Scenario) -> OpenGame:
        """A written position is not saved, so that it never replaces a game in progress."""
        return OpenGame(Session.of_scenario(scenario), self.thinker)

    def load(self, path: Path) -> OpenGame:
        """To go back in a game that has been played further is the same as to undo its rolls."""
        save = saves.read(path)
        session, further = stored_games.as_session(save), False
        for slot in (save.mode, folder.daily_slot(save.mode)):
            with suppress(BadInputError):
                current = saves.read(folder.autosave_path(slot))
                if current.identity == save.identity:
                    session.hints = max(session.hints, current.hints)
                    further |= current.choices != save.choices
        if further or self._records.has_result(save.identity):
            session.mark_as_practice()
        return self.keep(session)

    def same_deal(self, game: OpenGame) -> OpenGame:
        return game.same_deal(self._autosave(game.slot) if game.is_kept else None)

    def another_deal(self, game: OpenGame) -> OpenGame:
        return self.deal(game.setup(), None, game.hot_seat.occupants)

    def at_rank(self, game: OpenGame, rank: int) -> OpenGame:
        return self.deal(game.setup_at(rank))

    def par_of(self, setup: Setup, seed: int) -> Thought[int]:
        return self.thinker.think(par_of_deal, setup, seed)

    def await_par(self, game: OpenGame) -> None:
        """It reaches the game's result even if the player has left the front page by then."""
        if game.par:
            self._pars[game.identity] = game.par
        self.record_pars()

    def record_pars(self) -> None:
        for identity in [identity for identity, par in self._pars.items() if par.ready]:
            self._records.note_par(identity, self._pars.pop(identity).result())

    def watch(self, path: Path) -> OpenReplay:
        return OpenReplay(saves.read(path), self.thinker)

    def watch_again(self, game: OpenGame) -> OpenReplay:
        return OpenReplay(game.as_save(), self.thinker)

    def play_on(self, replay: OpenReplay, stop: int) -> OpenGame:
        return replay.play_on(stop, self._autosave(replay.game.mode))
