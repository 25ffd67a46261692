"""A visitor's game: its guided opening, the rest of it, and its front page."""

from functools import partial

from game.content.lessons import Lesson
from game.content.press import Press
from game.content.text import say
from game.gate import booth
from game.gate.coach import Coach
from game.gate.open_game import OpenGame
from game.ui.canvas import Column, box_at
from game.ui.intents import Intent
from game.ui.widgets import Button, Widgets
from scenes.booth.dialogs import InitialsScene
from scenes.booth.navigator import BoothNavigator
from scenes.ending import EndingDialog
from scenes.lessons.coached import CoachedScene
from scenes.newspaper.contents import PageContents, contents_of
from scenes.newspaper.front_page import draw_front_page
from scenes.table.scene import TableScene

SECONDS_TO_A_HINT = 12


def _other_games(app: BoothNavigator, game: OpenGame) -> Button:
    return Button("leave", say("booth.other_games"), partial(app.show_menu, game))


class GuidedTable(CoachedScene):
    _next_phrase = "booth.guided.dismiss"

    def __init__(self, app: BoothNavigator, lesson: Lesson) -> None:
        self._booth = app
        super().__init__(app, lesson, self._let_go, lambda: None)

    def _let_go(self, coach: Coach) -> None:
        VisitorTable(self._booth, coach.game).open(resumed=True)

    def _leave_button(self) -> Button:
        return _other_games(self._booth, self.game)


class VisitorTable(TableScene):
    """A visitor who hesitates is shown a hint unasked."""

    def __init__(self, app: BoothNavigator, game: OpenGame) -> None:
        self._booth, self._hesitation = app, 0.0
        super().__init__(app, game)

    @property
    def moving(self) -> bool:
        return self._hesitation < SECONDS_TO_A_HINT or super().moving

    def update(self, seconds: float) -> None:
        before = self._hesitation
        self._hesitation = before + seconds if self.loop.caught_up else 0
        if before < SECONDS_TO_A_HINT <= self._hesitation:
            self.hint.offer()
        super().update(seconds)

    def handle(self, intent: Intent) -> None:
        if intent.kind != "point":
            self._hesitation = 0
        super().handle(intent)

    def show_results(self) -> None:
        contents = contents_of(self.game, self.loop.mode, Press(self.game.identity))
        self._app.stage.push(_VisitorResults(self._booth, self.game, contents))


class _VisitorResults(EndingDialog):
    def __init__(self, app: BoothNavigator, game: OpenGame, contents: PageContents) -> None:
        super().__init__(app.stage)
        self._app, self._game, self._contents = app, game, contents
        self._score = booth.score_of(game.hot_seat.view(), game.mode)

    def back(self) -> None:
        if self._app.board.would_list(self._score):
            self.stage.push(InitialsScene(self._app, self._score))
        else:
            self._app.show_board()

    def draw(self, ui: Widgets) -> None:
        column = Column(box_at(ui.canvas.rect.center, (1256, 702)))
        key = "sign" if self._app.board.would_list(self._score) else "finish"
        onward = say(f"booth.{key}", points=self._score.points)
        buttons = [
            _other_games(self._app, self._game),
            Button("onward", onward, self.back, say("booth.scoring"), primary=True),
        ]
        ui.row(box_at(column.bottom(40, 8).center, (900, 40)), buttons)
        draw_front_page(ui, column.free, self._contents)
