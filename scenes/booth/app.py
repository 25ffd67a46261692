"""Leads between the attract loop and the visitors' games, and keeps the owner's things shut."""

from __future__ import annotations

import os
import time
from collections.abc import Callable
from dataclasses import replace
from itertools import cycle

from game.content.text import say
from game.gate import booth
from game.gate.lobby import random_seed
from game.gate.open_game import OpenGame
from game.gate.showdown import positions
from game.gate.showdown.director import Director
from game.resources import MODE_NAMES
from game.session.score_board import ScoreBoard
from game.storage.settings import Settings
from game.ui.stage import Stage
from scenes.app import App
from scenes.booth.attract import AttractScene
from scenes.booth.board import BoardScene
from scenes.booth.dialogs import CountdownScene, OwnerScene, VisitorMenu
from scenes.booth.invitation import CompanyScene
from scenes.booth.navigator import BoothNavigator
from scenes.booth.showdown import ShowdownTable
from scenes.booth.stage import BoothStage
from scenes.booth.visit import GuidedTable, VisitorTable

IDLE_SECONDS = 60
# Should the loop itself fail this often in a row, there is nothing left to show.
_MOST_ERRORS_IN_A_ROW = 20


class BoothApp(App, BoothNavigator):
    stage: BoothStage

    def __init__(
        self, clock: Callable[[], float] = time.monotonic, seeds: Callable[[], int] = random_seed
    ) -> None:
        # SDL would turn the system's request to stop into a quit event, which the booth ignores.
        os.environ.setdefault("SDL_NO_SIGNAL_HANDLERS", "1")
        self._clock, self._seeds, self._modes = clock, seeds, cycle(MODE_NAMES)
        self._openings, self._showdowns = cycle(booth.openings()), cycle(positions.paths())
        self._errors_in_a_row = 0
        super().__init__()
        self.board = ScoreBoard()
        self._owners_settings = self.settings
        self._exhibition = self._plan_exhibition()
        self._lock()

    def _make_stage(self) -> Stage:
        def full_screen_key() -> None:
            if not self.stage.locked:
                self.change_setting("full_screen")

        hooks = (full_screen_key, self._admit_owner, self._mind_the_visitor)
        return BoothStage(say("menus.name"), *hooks, self._clock)

    def _lock(self) -> None:
        """Visitors get the owner's sound and look, but the usual pace, keys and rules."""
        usual = Settings()
        self.stage.locked = True
        self._obey(
            replace(
                self._owners_settings,
                full_screen=True,
                speed=usual.speed,
                keys=usual.keys,
                practice=usual.practice,
                stop_always=usual.stop_always,
                always_wait=usual.always_wait,
            )
        )

    def _admit_owner(self) -> None:
        """A scene with unsaved work asks about that first."""
        there_already = isinstance(self.stage.scene, OwnerScene)
        if not there_already and all(scene.allows_quit() for scene in self.stage.scenes):
            self.stage.push(OwnerScene(self, self.reopen, self.unlock))

    def unlock(self) -> None:
        """The whole game, until the chord is pressed again."""
        if self.stage.locked:
            self.stage.locked = False
            self._obey(self._owners_settings)
        self.show_title()

    def reopen(self) -> None:
        if not self.stage.locked:
            self._owners_settings = self.settings
            self._lock()
        self.show_title()

    def _mind_the_visitor(self, idle: float) -> None:
        unattended = isinstance(self.stage.scene, AttractScene | BoardScene | CountdownScene)
        if self.stage.locked and idle > IDLE_SECONDS and not unattended:
            self.stage.push(CountdownScene(self))

    def show_title(self) -> None:
        if not self.stage.locked:
            super().show_title()
            return
        self._notices.clear()  # they are the owner's business
        coming, self._exhibition = self._exhibition, self._plan_exhibition()
        AttractScene(self, coming.open()).open()

    def _plan_exhibition(self) -> booth.Exhibition:
        return booth.Exhibition(next(self._modes), self._seeds(), self.thinker)

    def show_board(self) -> None:
        self._errors_in_a_row = 0
        self.stage.show(BoardScene(self))

    def welcome(self) -> None:
        GuidedTable(self, booth.guided_game(next(self._openings), self._seeds())).open()

    def ask_how_many(self, fewest: int = 1) -> None:
        self.stage.push(CompanyScene(self, fewest))

    def seat_company(self, visitors: int) -> None:
        position = positions.set_out(next(self._showdowns), self._seeds(), visitors)
        ShowdownTable(self, Director(position, self.thinker)).begin()

    def seat_visitor(self, mode: str) -> None:
        VisitorTable(self, booth.visitors_game(mode, self._seeds(), self.thinker)).open(
            resumed=False
        )

    def show_menu(self, game: OpenGame) -> None:
        if self.stage.locked:
            self.stage.push(VisitorMenu(self, game.mode))
        else:
            super().show_menu(game)

    def notify(self, message: str, title: str = "") -> None:
        if not self.stage.locked:
            super().notify(message, title)

    def _recover(self, error: Exception, fate: str) -> None:
        self._errors_in_a_row += 1
        if not self.stage.locked:
            super()._recover(error, fate)
        elif self._errors_in_a_row > _MOST_ERRORS_IN_A_ROW:
            raise error
        else:
            self.stage.show(BoardScene(self))  # it deals no game, which might fail again
