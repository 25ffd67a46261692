"""Runs the window, and is the one place that knows every screen.

Most screens are imported when first shown: the rules and their loaders would delay the title.
"""

from __future__ import annotations

import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING

from game.content.text import say
from game.errors import BadInputError
from game.storage import folder
from game.ui.scene import Scene
from game.ui.spots import Action
from scenes import preferences
from scenes.navigator import Navigator, Screen
from scenes.notice import ErrorReportScene, describe_error
from scenes.title import TitleScene

if TYPE_CHECKING:
    from game.gate.lobby import OpenReplay
    from game.gate.open_game import OpenGame


class App(Navigator):
    def run(self) -> None:
        with self._on_exit:
            self._on_exit.callback(folder.sweep_drafts)
            self._on_exit.callback(preferences.remember_window, self.stage)
            while self.stage.running:
                with self.recovering():
                    self.stage.run()

    @contextmanager
    def recovering(self) -> Iterator[None]:
        """An unexpected error is reported, and the program goes on."""
        try:
            yield
        except BadInputError as error:
            self._leave_the_map()
            self.notify(str(error))
        except Exception as error:
            traceback.print_exception(error)
            self._recover(error, self._report(error))

    def _leave_the_map(self) -> None:
        """It reads its run's pack as it is drawn, and so would fail again under a notice."""
        from scenes.campaign.map import MapScene

        if any(isinstance(scene, MapScene) for scene in self.stage.scenes):
            self.show_title()

    def _report(self, error: Exception) -> str:
        """Says what became of the report."""
        from game.storage import reports

        game = self._at_table
        try:
            path = game.report(error) if game else reports.write(error, None, ())
            return say("menus.mishap.written", path=path)
        except OSError as problem:
            return say("menus.mishap.unwritten", problem=describe_error(problem))

    def _recover(self, error: Exception, fate: str) -> None:
        if any(isinstance(scene, ErrorReportScene) for scene in self.stage.scenes):
            raise error
        game, saved = self._at_table, folder.autosaved_slots()
        self.show_title()
        resume: Action | None = partial(self.resume, saved[0]) if saved else None
        if game and game.in_a_run:
            resume = self.show_campaign
        self.stage.push(ErrorReportScene(self.stage, fate, resume))

    @property
    def _at_table(self) -> OpenGame | None:
        games = (getattr(scene, "game", None) for scene in reversed(self.stage.scenes))
        return next(filter(None, games), None)

    def show_title(self) -> None:
        self.close_room()
        self.stage.show(TitleScene(self))
        self.show_notices()

    def show_setup(self, mode: str = "") -> None:
        from scenes.setup import classic, inwo, servants, solitaire

        setups: dict[str, Callable[[Navigator], Scene]] = {
            "servants": servants.ServantsSetup,
            "solitaire": solitaire.SolitaireSetup,
            "classic": classic.ClassicSetup,
            "inwo": inwo.InwoSetup,
        }
        self.close_room()
        self.mode = mode or self.mode
        self.stage.show(setups[self.mode](self))
        self.show_notices()  # about the files that it read

    def show_campaign(self) -> None:
        from scenes.campaign.beginning import BeginningScene

        if self.campaign.run and not self.campaign.run.is_over:
            self.show_run()
        else:
            self.stage.show(BeginningScene(self))
            self.show_campaign_notices()

    def show_run(self) -> None:
        from scenes.campaign.map import open_map

        if run := self.campaign.run:
            self.mode = "servants"
            open_map(self, run)
            self.show_campaign_notices()
        else:
            self.show_campaign()

    def show_menu(self, game: OpenGame) -> None:
        from scenes.pause import PauseScene

        self.stage.push(PauseScene(self, game))

    def open(self, screen: Screen) -> None:
        self.stage.push(self._make(screen))
        self.show_notices()  # about the files that it read

    def _make(self, screen: Screen) -> Scene:
        match screen:
            case "lessons" | "puzzles":
                from scenes.lessons.catalogue import CatalogueScene

                return CatalogueScene(self, screen)
            case "daily":
                from scenes.records.daily import DailyScene

                return DailyScene(self)
            case "archive":
                from scenes.records.archive import ArchiveScene

                return ArchiveScene(self)
            case "records":
                from scenes.records.records import RecordsScene

                return RecordsScene(self)
            case "decks":
                from scenes.decks.builder import DeckBuilderScene

                return DeckBuilderScene(self.stage, self.thinker)
            case "library":
                from scenes.library import LibraryScene

                return LibraryScene(self.stage, self.mode)
            case "help":
                from scenes.help import HelpScene

                return HelpScene(self.stage, self.mode)
            case "settings":
                from scenes.settings import SettingsScene

                return SettingsScene(self)

    def watch(self, load: Callable[[], OpenReplay]) -> None:
        from scenes.table.replay import ReplayScene

        table = ReplayScene(self, load(), partial(self.stage.return_to, self.stage.scene))
        self.stage.push(table)
        table.loop.begin(resumed=True)

    def show_table(
        self, game: OpenGame, *, resumed: bool = False, introducing: bool = False
    ) -> None:
        from scenes.table.scene import TableScene

        self.mode = game.mode
        if game.is_kept and game.hot_seat.occupants:
            self.evening.seat(game.hot_seat.occupants)
        if self.hosting and self.hosting.game is not game:
            self.close_room()
        if game.room and game.room.phones and not self.hosting:
            from scenes.phones.reunion import reunite

            reunite(self, game, game.room)
        else:
            TableScene(self, game).open(resumed=resumed, introducing=introducing)
        self.show_notices()
