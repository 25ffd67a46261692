"""What outlives every screen: the window, the settings, the records and the way to the games.

The last two are imported when first used: the rules and their loaders would delay the title.
"""

from __future__ import annotations

from collections.abc import Callable
from contextlib import ExitStack
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from game.content.text import say
from game.errors import BadInputError, NewerVersionError
from game.storage import folder, settings
from game.ui.stage import Stage
from scenes import preferences
from scenes.notice import NoticeScene, describe_error

if TYPE_CHECKING:
    from concurrent.futures import Executor

    from game.gate.evening import EveningKeeper
    from game.gate.lobby import Lobby
    from game.gate.open_campaign import OpenCampaign
    from game.gate.thinker import Thinker
    from game.phones.hosting import Hosting
    from game.phones.room import Room
    from game.session.profile_keeper import ProfileKeeper

T = TypeVar("T")


class Services:
    def __init__(self) -> None:
        self.stage = self._make_stage()
        # Each with its title.
        self._notices: list[tuple[str, str]] = []
        self._on_exit = ExitStack()
        # The game that the set-up and the help open on.
        self.mode = next(iter(folder.autosaved_modes()), "servants")
        # The one room for phones, while it is open, and the address and port asked for, if any.
        self.hosting: Hosting | None = None
        self.listen: tuple[str, int] | None = None
        self._on_exit.callback(self.close_room)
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
            self._notices.append((say("records.not_saved", problem=describe_error(problem)), ""))

        def read(path: Path) -> profile.Profile | None:
            """One from a newer version stays where that version will find it again."""
            try:
                return profile.read(path)
            except NewerVersionError as problem:
                warn(problem)
                return None

        return ProfileKeeper(self._read(profile.path(), read) or profile.Profile(), warn)

    @cached_property
    def evening(self) -> EveningKeeper:
        from game.gate.evening import EveningKeeper
        from game.session import evening_file
        from game.storage import evening

        def warn(problem: Exception) -> None:
            message = say("evening.score.not_saved", problem=describe_error(problem))
            self._notices.append((message, ""))

        def store(changed: evening.Evening) -> None:
            try:
                evening.write(changed)
            except OSError as problem:
                warn(problem)

        def read(path: Path) -> EveningKeeper:
            """One from a newer version is left as it is, for that version."""
            try:
                return EveningKeeper(evening_file.read(path), store)
            except NewerVersionError as problem:
                warn(problem)
                return EveningKeeper(evening.Evening(), lambda _: None)

        return self._read(evening.path(), read) or EveningKeeper(evening.Evening(), store)

    @cached_property
    def thinker(self) -> Thinker:
        from game.gate.thinker import Thinker

        thinker = Thinker()
        self._on_exit.callback(thinker.close)
        return thinker

    @cached_property
    def scribe(self) -> Executor | None:
        """Writes autosaves in order, while frames go on. The program's end waits for it."""
        from concurrent.futures import ThreadPoolExecutor

        return self._on_exit.enter_context(ThreadPoolExecutor(1))

    @cached_property
    def lobby(self) -> Lobby:
        from game.gate.lobby import Lobby

        return Lobby(self.thinker, self.records, self.scribe, self.evening.record)

    @cached_property
    def campaign(self) -> OpenCampaign:
        """Raises BadInputError if a newer version wrote its file."""
        return self.lobby.campaign()

    def show_campaign_notices(self) -> None:
        while self.campaign.notices:
            self.notify(self.campaign.notices.pop())

    def open_room(self, room: Room, former_port: int = 0) -> Hosting:
        """Raises BadInputError if its server cannot listen."""
        from game.phones.hosting import Hosting

        self.close_room()
        room.score = self.evening.tallies
        self.hosting = Hosting(room, self.listen, self.stage.wake, former_port)
        self.stage.background_work = self.hosting.work
        return self.hosting

    def close_room(self) -> None:
        if self.hosting:
            self.hosting.close()
        self.hosting = self.stage.background_work = None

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
                (say("menus.notice.unreadable", problem=describe_error(error), fate=fate), "")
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
            self.notify(say("menus.notice.settings_not_saved", problem=describe_error(error)))

    @property
    def is_first_run(self) -> bool:
        return next(folder.home().glob("*"), None) is None

    def end_first_run(self) -> None:
        """The stored settings are the sign that the game has been opened before."""
        if self.is_first_run:
            self.use_settings(self.settings)
