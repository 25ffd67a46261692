"""How the game ended, as a front page, and the ways to play another."""

from functools import partial
from math import ceil
from typing import Any

from game.content.text import say
from game.gate.open_game import OpenGame
from game.presentation.chatter import last_words
from game.ui import sound
from game.ui.canvas import Column, box_at
from game.ui.spots import Action
from game.ui.stage import Stage
from game.ui.widgets import Button, Widgets
from scenes import last_words as farewells
from scenes.campaign.local_news import as_news_of
from scenes.dialog import Dialog
from scenes.ending import EndingDialog
from scenes.evening_score import draw_score_strip
from scenes.leaving import guarded
from scenes.navigator import Navigator
from scenes.newspaper.contents import contents_of
from scenes.newspaper.front_page import draw_front_page
from scenes.newspaper.printing import print_button
from scenes.newspaper.score_strip import ScoreSheet, reasons_counted
from scenes.ranks import rank_in_full, rank_label
from scenes.records.daily import code_button
from scenes.records.records import announce
from scenes.review import ReviewScene
from scenes.table.mode import TableMode

_SIZE = (1256, 702)


class _MoreDialog(Dialog):
    """What is seldom wanted of a finished game."""

    def __init__(self, stage: Stage, buttons: list[Button]) -> None:
        super().__init__(stage)
        self._buttons = buttons

    def draw(self, ui: Widgets) -> None:
        column = self.frame(ui, say("table.results.more"), (380, 160 + 48 * len(self._buttons)))
        self.close_button(ui, column)
        for button in self._buttons:
            action = button.action and self.closing(button.action)
            ui.button(column.top(40, 8), button._replace(action=action))


class ResultsScene(EndingDialog):
    def __init__(self, app: Navigator, game: OpenGame, mode: TableMode[Any, Any]) -> None:
        super().__init__(app.stage)
        self._app, self._game, self._words = app, game, mode.animator.words
        occupants = game.hot_seat.occupants if app.settings.talk else ()
        said = last_words(occupants, mode.view.outcome.winners if mode.view.outcome else ())
        self._last_words = [(occupants[seat], words) for seat, words in said.items()]
        honours = announce(game.achievements)
        if game.is_practice:
            honours.insert(0, say("records.was_practice"))
        press = app.records.press(game.identity)
        self._next_rank = game.next_rank
        self.contents = contents_of(game, mode, press, honours)._replace(score=self._score_sheet())
        if game.in_a_run and (run := app.campaign.run):
            self.contents = as_news_of(run, self.contents, mode.view.outcome.reason)
        # One is done in each of the next frames, as this one has to dim the table too.
        self._chores: list[Action] = [partial(app.lobby.await_par, game)]
        if game.is_kept:
            self._chores.append(partial(app.records.remember, press))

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
        if self._chores:
            self._chores.pop(0)()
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
        if self._is_of_an_evening and self._app.evening.games:
            draw_score_strip(ui, column.bottom(46, 6), self.stage, self._app.evening)
        if self._last_words:
            row = column.bottom(farewells.HEIGHT, 6)
            farewells.draw_last_words(ui.canvas, row, self._last_words)
        draw_front_page(ui, column.free, self.contents, self.age)

    @property
    def _is_of_an_evening(self) -> bool:
        return self._game.is_kept and bool(self._game.hot_seat.occupants)

    def _buttons(self) -> list[Button]:
        app, game = self._app, self._game
        leaving = partial(guarded, app.stage, game)
        buttons = [
            Button("title", say("menus.pause.to_title"), leaving(app.show_title), hotkey="t"),
            Button("look", say("table.results.look"), self.back),
        ]
        if game.can_be_reviewed:
            label, tip = say("hints.review.button"), say("hints.review.tip")
            buttons.append(Button("review", label, self._review, tip, "r"))
        buttons.append(Button("more", say("menus.title.more"), self._show_more, hotkey="m"))
        if game.in_a_run:
            to_map = Button("map", say("campaign.to_map"), leaving(app.show_run), primary=True)
            return [*buttons, to_map]
        return [*buttons, *self._ways_to_play_again()]

    def _show_more(self) -> None:
        app, game = self._app, self._game
        watch = partial(app.watch, partial(app.lobby.watch_again, game))
        buttons = [
            Button("replay", say("archive.replay.title"), watch),
            print_button(app, self.contents),
        ]
        if not game.in_a_run:
            buttons = [self._same_deal_button(), *buttons, code_button(app, game)]
        self.stage.push(_MoreDialog(self.stage, buttons))

    def _same_deal_button(self) -> Button:
        app, game = self._app, self._game
        same = guarded(app.stage, game, partial(app.play, partial(app.lobby.same_deal, game)))
        tip = say("lobby.secret.same_deal" if app.hosting else "table.results.same_tip")
        return Button(
            "same", say("table.results.same_deal"), None if app.hosting else same, tip, "s"
        )

    def _ways_to_play_again(self) -> list[Button]:
        app, game = self._app, self._game
        leaving = partial(guarded, app.stage, game)
        again = leaving(partial(app.replace_game, game.mode, partial(app.another_deal, game)))
        label = say("evening.score.next" if self._is_of_an_evening else "table.results.again")
        return [
            Button("again", label, again, primary=not self._next_rank),
            *([self._climb_button(self._next_rank)] if self._next_rank else []),
        ]

    def _climb_button(self, rank: int) -> Button:
        app, game = self._app, self._game
        climb = partial(app.replace_game, game.mode, partial(app.lobby.at_rank, game, rank))
        label, tip = say("records.rank.next", rank=rank), rank_in_full(game.mode, rank)
        return Button("next_rank", label, guarded(app.stage, game, climb), tip, primary=True)

    def _review(self) -> None:
        self.stage.push(ReviewScene(self.stage, self._game, self._words))
