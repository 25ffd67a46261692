"""How the game ended, as a front page, and the ways to play another."""

from functools import partial
from typing import Any

from game.gate.open_game import OpenGame
from game.ui.canvas import Column, box_at
from game.ui.widgets import Button, Widgets
from scenes.ending import EndingDialog
from scenes.leaving import guarded
from scenes.navigator import Navigator
from scenes.newspaper import printing
from scenes.newspaper.contents import contents_of
from scenes.newspaper.front_page import draw_front_page
from scenes.notice import describe_error
from scenes.records.daily import code_button
from scenes.records.records import announce
from scenes.review import ReviewScene
from scenes.table.mode import TableMode

_SIZE = (1256, 702)


class ResultsScene(EndingDialog):
    def __init__(self, app: Navigator, game: OpenGame, mode: TableMode[Any, Any]) -> None:
        super().__init__(app.stage)
        self._app, self._game, self._words = app, game, mode.animator.words
        self._code = code_button(app, game)
        honours = announce(game.achievements)
        if game.is_practice:
            honours.insert(0, self._words.say("records.was_practice"))
        self.contents = contents_of(game, mode, honours)

    def draw(self, ui: Widgets) -> None:
        column = Column(box_at(ui.canvas.rect.center, _SIZE))
        ui.row(column.bottom(35, 8), self._buttons())
        draw_front_page(ui, column.free, self.contents, self.age)

    def _buttons(self) -> list[Button]:
        app, game, say = self._app, self._game, self._words.say
        leaving = partial(guarded, app.stage, game)
        watch = partial(app.watch, partial(app.lobby.watch_again, game))
        same = leaving(partial(app.play, partial(app.lobby.same_deal, game)))
        again = leaving(partial(app.replace_game, game.mode, partial(app.another_deal, game)))
        buttons = [
            Button("title", say("menus.pause.to_title"), leaving(app.show_title), hotkey="t"),
            Button("look", say("table.results.look"), self.back),
        ]
        if game.can_be_reviewed:
            label, tip = say("hints.review.button"), say("hints.review.tip")
            buttons.append(Button("review", label, self._review, tip, "r"))
        print_tip, same_tip = say("newspaper.page.save_tip"), say("table.results.same_tip")
        if app.hosting:
            same_tip = say("lobby.secret.same_deal")
        return [
            *buttons,
            Button("replay", say("archive.replay.title"), watch),
            self._code,
            Button("print", say("newspaper.page.save"), self._print, print_tip, "p"),
            Button(
                "same", say("table.results.same_deal"), None if app.hosting else same, same_tip, "s"
            ),
            Button("again", say("table.results.again"), again, primary=True),
        ]

    def _review(self) -> None:
        self.stage.push(ReviewScene(self.stage, self._game, self._words))

    def _print(self) -> None:
        say = self._words.say
        try:
            path = printing.save(self.contents)
        except OSError as error:
            self._app.notify(say("newspaper.page.not_saved", problem=describe_error(error)))
        else:
            self._app.notify(
                say("newspaper.page.saved", path=path), say("newspaper.page.saved_title")
            )
