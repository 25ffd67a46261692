"""How the game ended, as a front page, and the ways to play another."""

from functools import partial
from math import ceil
from typing import Any

from game.content.text import say
from game.gate.open_game import OpenGame
from game.ui import sound
from game.ui.canvas import Column, box_at
from game.ui.widgets import Button, Widgets
from scenes.ending import EndingDialog
from scenes.leaving import guarded
from scenes.navigator import Navigator
from scenes.newspaper import printing
from scenes.newspaper.contents import contents_of
from scenes.newspaper.front_page import draw_front_page
from scenes.newspaper.score_strip import ScoreSheet, reasons_counted
from scenes.notice import describe_error
from scenes.ranks import rank_in_full, rank_label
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
            honours.insert(0, say("records.was_practice"))
        press = app.records.press(game.identity)
        self._next_rank = game.next_rank
        self.contents = contents_of(game, mode, press, honours)._replace(score=self._score_sheet())
        if game.is_kept:
            app.records.remember(press)
        app.lobby.await_par(game)

    def _score_sheet(self) -> ScoreSheet | None:
        game, prize = self._game, ""
        if game.is_kept and not game.is_practice and game.hot_seat.view().outcome.winners:
            prize = say("records.difficulty.daily") if game.daily else ""
            prize = prize if game.rank is None else rank_label(game.rank)
        return ScoreSheet(game.score, None, prize) if game.score else None

    @property
    def moving(self) -> bool:
        sheet = self.contents.score
        if sheet is None:
            return super().moving
        counting = reasons_counted(sheet, self.age) < len(sheet.score.lines)
        return super().moving or counting or (sheet.par is None and self._game.par is not None)

    def update(self, seconds: float) -> None:
        before = self.age
        super().update(seconds)
        sheet, par = self.contents.score, self._game.par
        if sheet and ceil(reasons_counted(sheet, self.age)) > ceil(reasons_counted(sheet, before)):
            sound.play("effects", "chips")
        if sheet and sheet.par is None and par and par.ready:
            self.contents = self.contents._replace(score=sheet._replace(par=par.result()))
            self._app.lobby.record_pars()

    def draw(self, ui: Widgets) -> None:
        column = Column(box_at(ui.canvas.rect.center, _SIZE))
        ui.row(column.bottom(35, 8), self._buttons())
        draw_front_page(ui, column.free, self.contents, self.age)

    def _buttons(self) -> list[Button]:
        app, game = self._app, self._game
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
            Button("again", say("table.results.again"), again, primary=not self._next_rank),
            *([self._climb_button(self._next_rank)] if self._next_rank else []),
        ]

    def _climb_button(self, rank: int) -> Button:
        app, game = self._app, self._game
        climb = partial(app.replace_game, game.mode, partial(app.lobby.at_rank, game, rank))
        label, tip = say("records.rank.next", rank=rank), rank_in_full(game.mode, rank)
        return Button("next_rank", label, guarded(app.stage, game, climb), tip, primary=True)

    def _review(self) -> None:
        self.stage.push(ReviewScene(self.stage, self._game, self._words))

    def _print(self) -> None:
        try:
            path = printing.save(self.contents)
        except OSError as error:
            self._app.notify(say("newspaper.page.not_saved", problem=describe_error(error)))
        else:
            self._app.notify(
                say("newspaper.page.saved", path=path), say("newspaper.page.saved_title")
            )
