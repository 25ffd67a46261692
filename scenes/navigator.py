"""How a screen leads to another without importing it. Only the application knows them all."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Literal

from game.content.text import say
from game.errors import BadInputError
from game.storage import folder
from game.ui.widgets import Button
from scenes.question import QuestionScene
from scenes.services import Services

if TYPE_CHECKING:  # the title screen does without the rules
    from game.content.modes import Setup
    from game.gate.lobby import OpenReplay
    from game.gate.open_game import OpenGame
    from game.session.stored_games import SaveSummary
    from game.storage.occupant import Occupant

Screen = Literal[
    "lessons", "puzzles", "daily", "archive", "records", "decks", "library", "help", "settings"
]


class Navigator(Services, ABC):
    @abstractmethod
    def show_title(self) -> None: ...

    @abstractmethod
    def show_setup(self, mode: str = "") -> None: ...

    @abstractmethod
    def show_campaign(self) -> None:
        """The run in progress, or else the beginning of another."""

    @abstractmethod
    def show_run(self) -> None:
        """The latest run's map, even if it is over."""

    @abstractmethod
    def show_table(
        self, game: OpenGame, *, resumed: bool = False, introducing: bool = False
    ) -> None:
        """A game for several that has just been dealt is `introducing` its Illuminati."""

    @abstractmethod
    def show_menu(self, game: OpenGame) -> None: ...

    @abstractmethod
    def watch(self, load: Callable[[], OpenReplay]) -> None: ...

    @abstractmethod
    def open(self, screen: Screen) -> None:
        """On top of the present one."""

    def opener(self, screen: Screen, label: str, hotkey: str) -> Button:
        return Button(screen, label, partial(self.open, screen), hotkey=hotkey)

    def saved_game(self, slot: str) -> SaveSummary | None:
        """An unreadable one is set aside, before anything can overwrite it."""
        from game.session.stored_games import listing

        return self._read(folder.autosave_path(slot), listing)

    def resume(self, slot: str) -> None:
        if game := self._read(folder.autosave_path(slot), lambda _: self.lobby.resume(slot)):
            self.show_table(game, resumed=True)
        else:
            self.show_title()

    def play_stop(self) -> None:
        """Raises OSError or BadInputError if the run's game cannot be opened."""
        game = self.campaign.play()
        self.show_table(game, resumed=game.has_begun)

    def replace_game(self, mode: str, begin: Callable[[], OpenGame], slot: str = "") -> None:
        """Begin a game that takes a slot, by default its mode's, after asking if it is in use."""
        play = partial(self.play, begin)
        if not self.saved_game(slot or mode):
            play()
            return
        message = say(
            f"archive.in_progress.{'daily' if slot else 'message'}", mode=say(f"menus.mode.{mode}")
        )
        answer = Button("replace", say("archive.in_progress.replace"), play)
        title = say("archive.in_progress.title")
        self.stage.push(QuestionScene(self.stage, title, message, [answer]))

    def deal_as_written(self, mode: str) -> None:
        """A solo game with no option changed, and an Illuminati by chance."""
        from game.content import modes

        self.replace_game(mode, lambda: self.lobby.deal(modes.set_up(mode, {})))

    def deal(
        self, setup: Setup, seed: int | None = None, occupants: Sequence[Occupant] = ()
    ) -> None:
        self.saved_game(setup.mode)
        self.show_table(self.lobby.deal(setup, seed, occupants), introducing=True)

    def deal_for_phones(self, setup: Setup, occupants: Sequence[Occupant]) -> None:
        self.saved_game(setup.mode)
        self.show_table(self._deal_in_the_room(setup, occupants), introducing=True)

    def _deal_in_the_room(self, setup: Setup, occupants: Sequence[Occupant]) -> OpenGame:
        assert self.hosting is not None
        game = self.lobby.deal_in_secret(setup, occupants)
        self.hosting.begin(game)
        return game

    def another_deal(self, game: OpenGame) -> OpenGame:
        """With the same people, and the same phones."""
        if self.hosting and self.hosting.room.seats:
            return self._deal_in_the_room(game.setup(), game.hot_seat.occupants)
        return self.lobby.another_deal(game)

    def play(self, begin: Callable[[], OpenGame]) -> None:
        """Begin a game whose pack may have gone from the disk since it was last read."""
        try:
            game = begin()
            resumed = game.is_kept and game.has_begun
            self.show_table(game, resumed=resumed, introducing=game.is_kept and not resumed)
        except BadInputError as error:
            self.notify(str(error))
