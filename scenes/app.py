"""Leads from screen to screen, and holds what outlives them.

Most screens are imported when first shown: the rules and their loaders would delay the title.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import ExitStack
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from game.content.text import say
from game.errors import BadInputError
from game.storage import folder, settings
from game.ui.stage import Stage
from scenes.notice import NoticeScene
from scenes.title import TitleScene

if TYPE_CHECKING:
    from game.content.modes import Setup
    from game.session.session import Session
    from game.session.thinker import Thinker
    from game.storage.occupant import Occupant

T = TypeVar("T")


class App:
    def __init__(self) -> None:
        self.stage = Stage(say("menus.name"), lambda: self.change_setting("full_screen"))
        self._notices: list[str] = []
        self._on_exit = ExitStack()
        # The game that the set-up and the help open on.
        self.mode = next(iter(folder.autosaved_modes()), "servants")
        # Who last sat at a game for several, for its set-up to start from.
        self.company: list[Occupant] = []
        self.settings = self._read(settings.path(), settings.read) or settings.Settings()
        if self.settings.full_screen:
            self.stage.set_full_screen(True)

    @cached_property
    def thinker(self) -> Thinker:
        from game.session.thinker import Thinker

        thinker = Thinker()
        self._on_exit.callback(thinker.close)
        return thinker

    def run(self) -> None:
        with self._on_exit:
            self.stage.run()

    def _read(self, path: Path, reader: Callable[[Path], T]) -> T | None:
        """A stored file's content. One that cannot be read is kept under another name."""
        try:
            return reader(path) if path.exists() else None
        except (BadInputError, OSError) as error:
            try:
                fate = say("menus.notice.kept", path=folder.set_aside(path))
            except OSError:
                fate = say("menus.notice.left")
            self._notices.append(say("menus.notice.unreadable", problem=error, fate=fate))
            return None

    def notify(self, message: str) -> None:
        self._notices.append(message)
        self.show_notices()

    def show_notices(self) -> None:
        while self._notices:
            self.stage.push(NoticeScene(self.stage, self._notices.pop()))

    def change_setting(self, name: str, step: int = 1) -> None:
        self.settings = self.settings.stepped(name, step)
        if name == "full_screen":
            self.stage.set_full_screen(self.settings.full_screen)
        try:
            settings.write(self.settings)
        except OSError as error:
            self.notify(say("menus.notice.settings_not_saved", problem=error))

    def saved_game(self, mode: str) -> Session[Any] | None:
        from game.session.session import Session

        return self._read(folder.autosave_path(mode), Session.resume)

    def resume(self, mode: str) -> None:
        if session := self.saved_game(mode):
            self.show_table(session, resumed=True)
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

    def show_decks(self, on_close: Callable[[], object] | None = None) -> None:
        from scenes.decks.builder import DeckBuilderScene

        self.stage.push(DeckBuilderScene(self.stage, on_close))

    def show_menu(self, *, in_game: bool) -> None:
        from scenes.pause import PauseScene

        self.stage.push(PauseScene(self, in_game=in_game))

    def deal(
        self, setup: Setup, seed: int | None = None, occupants: Sequence[Occupant] = ()
    ) -> None:
        from game.session.session import Session, random_seed

        self.saved_game(setup.mode)  # sets an unreadable one aside before it can be overwritten
        self.show_table(Session.deal(setup, random_seed() if seed is None else seed, occupants))

    def play(self, begin: Callable[[], Session[Any]]) -> None:
        """Begin a game whose pack may have gone from the disk since it was last read."""
        try:
            self.show_table(begin())
        except BadInputError as error:
            self.notify(str(error))

    def show_table(self, session: Session[Any], *, resumed: bool = False) -> None:
        from scenes.table.scene import TableScene

        self.mode, self.company = session.mode.name, session.occupants or self.company
        table = TableScene(self, session)
        self.stage.show(table)
        table.flow.begin(resumed=resumed)
        self.show_notices()
