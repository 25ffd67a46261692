"""The ways out of a run's map."""

from functools import partial

from game.campaign.run import Run
from game.content.text import say
from game.ui import theme
from game.ui.widgets import Button, Widgets
from scenes.campaign.decisions import code_button, decide
from scenes.dialog import Dialog
from scenes.navigator import Navigator
from scenes.question import QuestionScene


class RunMenu(Dialog):
    def __init__(self, app: Navigator, run: Run) -> None:
        super().__init__(app.stage)
        self._app, self._run = app, run

    def _ask_to_abandon(self) -> None:
        abandon = partial(decide, self._app, self._app.campaign.abandon, self._app.show_run)
        answer = Button("abandon", say("campaign.abandon.agree"), abandon)
        words = say("campaign.abandon.title"), say("campaign.abandon.message")
        self.stage.push(QuestionScene(self.stage, *words, [answer]))

    def draw(self, ui: Widgets) -> None:
        app = self._app
        column = self.frame(ui, say("campaign.menu.title"), (640, 340))
        resume = Button("resume", say("campaign.menu.resume"), self.back, primary=True)
        ui.button(column.top(46, 10), resume)
        abandon = None if self._run.is_over else self._ask_to_abandon
        rows = (
            [
                app.opener("settings", say("menus.settings"), "s"),
                app.opener("help", say("menus.help"), "h"),
                app.opener("library", say("menus.library.title"), "l"),
            ],
            [code_button(app, self._run), Button("abandon", say("campaign.abandon.ask"), abandon)],
            [
                Button("title", say("menus.pause.to_title"), app.show_title, hotkey="t"),
                Button("quit", say("menus.quit"), app.stage.quit, hotkey="q"),
            ],
        )
        for row in rows:
            ui.row(column.top(42, 10), row)
        ui.paragraph(column, say("campaign.menu.saved"), theme.NOTE, centred=True)
