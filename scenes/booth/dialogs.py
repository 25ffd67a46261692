"""The booth's few dialogs: the visitor's menu, the countdown, initials, and the owner's menu."""

import math
from dataclasses import replace
from functools import partial
from string import ascii_uppercase

from game.content.text import say
from game.resources import MODE_NAMES
from game.session import score_board
from game.storage.scores import Score
from game.ui import theme
from game.ui.canvas import split
from game.ui.intents import Intent
from game.ui.legend import chord_name
from game.ui.spots import Action
from game.ui.widgets import Button, Widgets
from scenes.booth.board import BoardScene
from scenes.booth.invitation import is_a_touch
from scenes.booth.navigator import BoothNavigator
from scenes.booth.stage import OWNERS_CHORD
from scenes.dialog import Dialog
from scenes.help import show_help

COUNTDOWN_SECONDS = 15
_KEYS_ACROSS = 9


class VisitorMenu(Dialog):
    def __init__(self, app: BoothNavigator, mode: str) -> None:
        super().__init__(app.stage)
        self._app, self._mode = app, mode

    def draw(self, ui: Widgets) -> None:
        app, column = self._app, self.frame(ui, say("booth.menu"), (1000, 640))
        ui.row(
            column.bottom(56, 14),
            [
                Button("walk_away", say("booth.walk_away"), app.show_board),
                Button("help", say("menus.help"), partial(show_help, self.stage, self._mode)),
                Button("resume", say("menus.pause.resume"), self.back, primary=True),
            ],
        )
        games: dict[str, Action] = {"guided": app.welcome, "showdown": partial(app.ask_how_many, 2)}
        games |= {mode: partial(app.seat_visitor, mode) for mode in MODE_NAMES}
        height = column.free.height / len(games) - 8
        for name, begin in games.items():
            button, about = split(column.top(height, 8), 1, 1.7, gap=20)
            ui.button(button, Button(f"game.{name}", say(f"booth.game.{name}.name"), begin))
            text, style = say(f"booth.game.{name}.line"), theme.BODY.sized(17)
            ui.canvas.block(text, style, about)


class CountdownScene(Dialog):
    def __init__(self, app: BoothNavigator) -> None:
        super().__init__(app.stage)
        self._app, self._left = app, float(COUNTDOWN_SECONDS)

    @property
    def moving(self) -> bool:
        return True

    def update(self, seconds: float) -> None:
        self._left -= seconds
        if self._left <= 0:
            self._app.show_title()

    def handle(self, intent: Intent) -> None:
        if is_a_touch(intent):
            self.back()

    def draw(self, ui: Widgets) -> None:
        column = self.frame(ui, say("booth.countdown.title"), (640, 400))
        stay = Button("stay", say("booth.countdown.stay"), self.back, primary=True)
        ui.button(column.bottom(56, 12), stay)
        ui.paragraph(column, say("booth.countdown.note"), theme.BODY.sized(20), centred=True)
        seconds = str(math.ceil(self._left))
        ui.canvas.text(
            seconds, theme.NUMBER.sized(110).tinted(theme.GILT), column.free.center, "center"
        )


class InitialsScene(Dialog):
    def __init__(self, app: BoothNavigator, score: Score, title: str = "") -> None:
        super().__init__(app.stage)
        self._app, self._score, self.initials = app, score, ""
        self._title = title or say("booth.initials.title")

    def _add(self, letter: str) -> None:
        self.initials = (self.initials + letter)[: score_board.INITIALS]

    def _erase(self) -> None:
        self.initials = self.initials[:-1]

    def _sign(self) -> None:
        score = replace(self._score, initials=self.initials)
        self._app.board.add(score)
        self.stage.show(BoardScene(self._app, score))

    def handle(self, intent: Intent) -> None:
        if intent.key == "erase":
            self._erase()
        elif intent.chord.upper() in set(ascii_uppercase):
            self._add(intent.chord.upper())
        else:
            super().handle(intent)

    def draw(self, ui: Widgets) -> None:
        column = self.frame(ui, self._title, (860, 580))
        fit = score_board.are_fit_to_print(self.initials)
        sign = self._sign if self.initials and fit else None
        label = say(f"booth.initials.{'sign' if fit else 'unfit'}")
        ui.row(
            column.bottom(56, 14),
            [
                Button("skip", say("booth.initials.skip"), self._app.show_board),
                Button("sign", label, sign, primary=True),
            ],
        )
        shown = " ".join(self.initials.ljust(score_board.INITIALS, "_"))
        ui.canvas.text(shown, theme.NUMBER.sized(84), column.top(110).center, "center")
        keys = [
            Button(f"letter.{each}", each, partial(self._add, each)) for each in ascii_uppercase
        ]
        keys.append(Button("erase", "", self._erase, icon="left"))
        for start in range(0, len(keys), _KEYS_ACROSS):
            ui.row(column.top(72), keys[start : start + _KEYS_ACROSS])


class OwnerScene(Dialog):
    def __init__(self, app: BoothNavigator, reopen: Action, unlock: Action) -> None:
        super().__init__(app.stage)
        self._app, self._reopen, self._unlock = app, reopen, unlock

    def draw(self, ui: Widgets) -> None:
        app, column = self._app, self.frame(ui, say("booth.owner.title"), (640, 400))
        buttons = (
            Button("reopen", say("booth.owner.reopen"), self._reopen, primary=True),
            Button("unlock", say("booth.owner.unlock"), self._unlock),
            Button("clear", say("booth.owner.clear"), self.closing(app.board.clear)),
            Button("quit", say("menus.quit"), app.stage.quit),
        )
        for button in buttons:
            ui.button(column.top(46, 10), button)
        note = say("booth.owner.note", chord=chord_name(OWNERS_CHORD))
        ui.paragraph(column, note, theme.NOTE, centred=True)
