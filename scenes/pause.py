"""The ways out of a game."""

from functools import partial

from game.content.text import say
from game.gate.open_game import OpenGame
from game.ui import theme
from game.ui.widgets import Button, Widgets
from scenes.dialog import Dialog
from scenes.leaving import guarded
from scenes.navigator import Navigator
from scenes.records.archive import ask_for_a_name
from scenes.records.daily import code_button


class PauseScene(Dialog):
    def __init__(self, app: Navigator, game: OpenGame) -> None:
        super().__init__(app.stage)
        self._app, self._game = app, game
        self._code = code_button(app, game)

    def draw(self, ui: Widgets) -> None:
        app, saved = self._app, self._game.is_kept and not self._game.is_over
        column = self.frame(ui, say("menus.pause.title"), (640, 340))
        ui.button(
            column.top(46, 10), Button("resume", say("menus.pause.resume"), self.back, primary=True)
        )
        save_as = partial(ask_for_a_name, app, self._game) if saved else None
        leaving = partial(guarded, app.stage, self._game)
        keeping = [Button("save_as", say("archive.save_as"), save_as, hotkey="a"), self._code]
        another = [Button("new", say("menus.title.new"), leaving(app.show_setup), hotkey="n")]
        if self._game.in_a_run:
            keeping = [Button("map", say("campaign.to_map"), leaving(app.show_run), hotkey="m")]
            another = []
        rows = (
            [
                app.opener("settings", say("menus.settings"), "s"),
                app.opener("help", say("menus.help"), "h"),
                app.opener("library", say("menus.library.title"), "l"),
            ],
            keeping,
            [
                Button("title", say("menus.pause.to_title"), leaving(app.show_title), hotkey="t"),
                *another,
                Button("quit", say("menus.quit"), leaving(app.stage.quit), hotkey="q"),
            ],
        )
        for row in rows:
            ui.row(column.top(42, 10), row)
        note, style = say(f"menus.pause.{'saved' if saved else 'unsaved'}"), theme.NOTE
        if self._game.save_error:
            note, style = say("archive.unsaved.note"), style.tinted(theme.RED)
        ui.paragraph(column, note, style, centred=True)
