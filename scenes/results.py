"""How the game ended, as a front page, and the ways to play another."""

from functools import partial
from typing import Any

from game.gate.open_game import OpenGame
from game.ui import theme
from game.ui.canvas import Column, box_at
from game.ui.intents import Intent
from game.ui.widgets import Button, Widgets
from scenes.dialog import Dialog
from scenes.leaving import guarded
from scenes.navigator import Navigator
from scenes.newspaper import printing
from scenes.newspaper.edition import edition_of
from scenes.newspaper.front_page import draw_front_page
from scenes.notice import trouble
from scenes.records import aftermath
from scenes.table.mode import TableMode

_UNSKIPPABLE_SECONDS = 0.8
_SIZE = (1256, 702)


class ResultsScene(Dialog):
    def __init__(self, app: Navigator, game: OpenGame, mode: TableMode[Any, Any]) -> None:
        super().__init__(app.stage)
        self._app, self._game, self._say = app, game, mode.animator.words.say
        self._age = 0.0
        self._extras = aftermath.buttons(app, game, mode.animator.words)
        self.edition = edition_of(game, mode, aftermath.honours(game))

    @property
    def moving(self) -> bool:
        return self._age < _UNSKIPPABLE_SECONDS

    def update(self, seconds: float) -> None:
        self._age += seconds

    def handle(self, intent: Intent) -> None:
        """A key meant to skip the last animation must not deal a new game."""
        if not (self.moving and intent.kind == "confirm"):
            super().handle(intent)

    def draw(self, ui: Widgets) -> None:
        canvas = ui.canvas
        column = Column(box_at(canvas.rect.center, _SIZE))
        ui.row(column.bottom(35, 8), self._buttons())
        canvas.halo(column.free, theme.INK, 12)
        draw_front_page(ui, column.free, self.edition)

    def _buttons(self) -> list[Button]:
        app, game, say = self._app, self._game, self._say
        leaving = partial(guarded, app.stage, game)
        return [
            Button("title", say("menus.pause.to_title"), leaving(app.show_title), hotkey="t"),
            Button("look", say("table.results.look"), self.back),
            *self._extras,
            Button(
                "print",
                say("newspaper.page.save"),
                self._print,
                say("newspaper.page.save_tip"),
                "p",
            ),
            Button(
                "same",
                say("table.results.same_deal"),
                leaving(partial(app.play, partial(app.lobby.same_deal, game))),
                say("table.results.same_tip"),
                "s",
            ),
            Button(
                "again",
                say("table.results.again"),
                leaving(
                    partial(app.replace_game, game.mode, partial(app.lobby.another_deal, game))
                ),
                primary=True,
            ),
        ]

    def _print(self) -> None:
        say = self._say
        try:
            path = printing.save(self.edition)
        except OSError as error:
            self._app.notify(say("newspaper.page.not_saved", problem=trouble(error)))
        else:
            self._app.notify(
                say("newspaper.page.saved", path=path), say("newspaper.page.saved_title")
            )
