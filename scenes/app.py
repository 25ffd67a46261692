"""Leads from screen to screen, and holds what outlives them.

Most screens are imported when first shown: the rules and their loaders would delay the title.
"""

from __future__ import annotations

import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from game.content.text import say
from game.errors import BadInputError, NewerVersionError
from game.storage import folder, settings
from game.ui.scene import Scene
from game.ui.stage import Stage
from game.ui.widgets import Button
from scenes import preferences
from scenes.notice import NoticeScene, trouble
from scenes.title import TitleScene

if TYPE_CHECKING:
    from game.content.modes import Setup
    from game.gate.lobby import Lobby, OpenReplay
    from game.gate.open_game import OpenGame
    from game.gate.thinker import Thinker
    from game.session.profile_keeper import ProfileKeeper
    from game.storage.occupant import Occupant

T = TypeVar("T")


class App:
    def __init__(self) -> None:
        self.stage = self._make_stage()
        # Each with its title.
        self._notices: list[tuple[str, str]] = []
        self._on_exit = ExitStack()
        # The game that the set-up and the help open on.
        self.mode = next(iter(folder.autosaved_modes()), "servants")
        # Who last sat at a game for several, for its set-up to start from.
        self.last_occupants: list[Occupant] = []
        load = partial(preferences.load, tell=lambda message: self._notices.append((message, "")))
        self.settings = self._read(settings.path(), load) or settings.Settings()
        self.stage.desktop.open(self.settings.window)
        if self.settings.full_screen:
            self.stage.set_full_screen(True)
        preferences.apply(self.settings, self.stage)

    def _make_stage(self) -> Stage:
        return Stage(say("menus.name"), lambda: self.change_setting("full_screen"))

    @cached_property
    def records(self) -> ProfileKeeper:
        from game.session.profile_keeper import ProfileKeeper
        from game.storage import profile

        def warn(problem: Exception) -> None:
            self._notices.append((say("records.not_saved", problem=trouble(problem)), ""))

        def read(path: Path) -> profile.Profile | None:
            """One from a newer version stays where that version will find it again."""
            try:
                return profile.read(path)
            except NewerVersionError as problem:
                warn(problem)
                return None

        return ProfileKeeper(self._read(profile.path(), read) or profile.Profile(), warn)

    @cached_property
    def thinker(self) -> Thinker:
        from game.gate.thinker import Thinker

        thinker = Thinker()
        self._on_exit.callback(thinker.close)
        return thinker

    @cached_property
    def lobby(self) -> Lobby:
        from game.gate.lobby import Lobby

        return Lobby(self.thinker, self.records)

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
            self.notify(str(error))
        except Exception as error:
            traceback.print_exception(error)
            self._recover(error, self._report(error))

    def _report(self, error: Exception) -> str:
        """Says what became of the report."""
        from game.storage import reports

        game = self._at_table
        try:
            path = game.report(error) if game else reports.write(error, None, ())
            return say("menus.mishap.written", path=path)
        except OSError as problem:
            return say("menus.mishap.unwritten", problem=trouble(problem))

    def _recover(self, error: Exception, fate: str) -> None:
        from scenes.mishap import MishapScene

        if any(isinstance(scene, MishapScene) for scene in self.stage.scenes):
            raise error
        self.show_title()
        self.stage.push(MishapScene(self, fate))

    @property
    def _at_table(self) -> OpenGame | None:
        games = (getattr(scene, "game", None) for scene in reversed(self.stage.scenes))
        return next(filter(None, games), None)

    def _read(self, path: Path, reader: Callable[[Path], T | None]) -> T | None:
        """A stored file's content. One that cannot be read is kept under another name."""
        try:
            return reader(path) if path.exists() else None
        except (BadInputError, OSError) as error:
            try:
                fate = say("menus.notice.kept", path=folder.set_aside(path))
            except OSError:
                fate = say("menus.notice.left")
            self._notices.append(
                (say("menus.notice.unreadable", problem=trouble(error), fate=fate), "")
            )
            return None

    def notify(self, message: str, title: str = "") -> None:
        self._notices.append((message, title))
        self.show_notices()

    def show_notices(self) -> None:
        while self._notices:
            self.stage.push(NoticeScene(self.stage, *self._notices.pop()))

    def change_setting(self, name: str, step: int = 1) -> None:
        self.use_settings(self.settings.stepped(name, step))

    def _obey(self, wanted: settings.Settings) -> None:
        if wanted.full_screen != self.settings.full_screen:
            self.stage.set_full_screen(wanted.full_screen)
        self.settings = wanted
        preferences.apply(wanted, self.stage)

    def use_settings(self, wanted: settings.Settings) -> None:
        self._obey(wanted)
        try:
            settings.write(self.settings)
        except OSError as error:
            self.notify(say("menus.notice.settings_not_saved", problem=trouble(error)))

    def _has_saved_game(self, mode: str) -> bool:
        """An unreadable one is set aside, before anything can overwrite it."""
        from game.session.stored_games import listing

        return self._read(folder.autosave_path(mode), listing) is not None

    def resume(self, mode: str) -> None:
        if game := self._read(folder.autosave_path(mode), lambda _: self.lobby.resume(mode)):
            self.show_table(game, resumed=True)
        else:
            self.show_title()

    def show_title(self) -> None:
        self.stage.show(TitleScene(self))
        self.show_notices()

    def show_setup(self, mode: str = "") -> None:
        from scenes.setup.by_mode import SETUPS

        self.mode = mode or self.mode
        self.stage.show(SETUPS[self.mode](self))

    def show_help(self, mode: str = "") -> None:
        from scenes.help import HelpScene

        self.stage.push(HelpScene(self.stage, mode or self.mode))

    def show_library(self) -> None:
        from scenes.library import LibraryScene

        pack = "inwo" if self.mode in ("solitaire", "inwo") else "second"
        self.stage.push(LibraryScene(self.stage, pack))

    def show_decks(self) -> None:
        from game.content import packs
        from game.rules.inwo.cards import Pack
        from scenes.decks.builder import DeckBuilderScene

        self.stage.push(DeckBuilderScene(self.stage, packs.of_game(Pack, "inwo")))

    def show_menu(self, game: OpenGame) -> None:
        from scenes.pause import PauseScene

        self.stage.push(PauseScene(self, game))

    def show_settings(self) -> None:
        from scenes.settings import SettingsScene

        self.stage.push(SettingsScene(self))

    def show_controls(self) -> None:
        from scenes.controls import ControlsScene

        self.stage.push(ControlsScene(self))

    def show_lessons(self, shelf: str) -> None:
        from scenes.lessons.shelf import ShelfScene

        self._open(ShelfScene(self, shelf))

    def show_daily(self) -> None:
        from scenes.records.daily import DailyScene

        self._open(DailyScene(self))

    def show_records(self) -> None:
        from scenes.records.records import RecordsScene

        self._open(RecordsScene(self))

    def show_archive(self) -> None:
        from scenes.records.archive import ArchiveScene

        self._open(ArchiveScene(self))

    def _open(self, scene: Scene) -> None:
        """With any notice about the files that it read."""
        self.stage.push(scene)
        self.show_notices()

    def watch(self, load: Callable[[], OpenReplay]) -> None:
        from scenes.table.replay import ReplayScene

        table = ReplayScene(self, load(), partial(self.stage.return_to, self.stage.scene))
        self.stage.push(table)
        table.loop.begin(resumed=True)

    def replace_game(self, mode: str, begin: Callable[[], OpenGame]) -> None:
        """Begin a game that takes its mode's autosave, after asking if one is in progress."""
        from scenes.question import QuestionScene

        play = partial(self.play, begin)
        if not self._has_saved_game(mode):
            play()
            return
        message = say("archive.in_progress.message", mode=say(f"menus.mode.{mode}"))
        answer = Button("replace", say("archive.in_progress.replace"), play, primary=True)
        title = say("archive.in_progress.title")
        self.stage.push(QuestionScene(self.stage, title, message, [answer]))

    def deal(
        self, setup: Setup, seed: int | None = None, occupants: Sequence[Occupant] = ()
    ) -> None:
        self._has_saved_game(setup.mode)
        self.show_table(self.lobby.deal(setup, seed, occupants))

    def play(self, begin: Callable[[], OpenGame]) -> None:
        """Begin a game whose pack may have gone from the disk since it was last read."""
        try:
            game = begin()
            self.show_table(game, resumed=game.is_kept and game.has_begun)
        except BadInputError as error:
            self.notify(str(error))

    def show_table(self, game: OpenGame, *, resumed: bool = False) -> None:
        from scenes.table.scene import TableScene

        self.mode, self.last_occupants = game.mode, game.hot_seat.occupants or self.last_occupants
        table = TableScene(self, game)
        self.stage.show(table)
        table.loop.begin(resumed=resumed)
        self.show_notices()
