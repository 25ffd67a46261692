"""Today's two deals, and deal codes: to copy one, and to play one."""

from datetime import date
from functools import partial

from game.content.text import say
from game.gate.lobby import dealt_illuminati
from game.gate.open_game import OpenGame
from game.presentation.portraits.by_game import portrait
from game.session import deal_codes
from game.ui import clipboard, theme
from game.ui.canvas import Column, box_at, split
from game.ui.widgets import Button, Widgets
from scenes import card_faces
from scenes.dialog import Dialog
from scenes.entry import EntryScene
from scenes.navigator import Navigator

_MODES = ("servants", "solitaire")


def code_button(app: Navigator, game: OpenGame) -> Button:
    code = game.deal_code

    def copy() -> None:
        outcome = "copied" if clipboard.write(code) else "not_copied"
        app.notify(say(f"records.code.{outcome}", code=code), say("records.code.title"))

    tip = say("records.code.tip" if code else "records.code.none")
    if game.seed_is_secret:
        tip = say("lobby.secret.code")
    return Button("code", say("records.code.show"), copy if code else None, tip)


class DailyScene(Dialog):
    def __init__(self, app: Navigator) -> None:
        super().__init__(app.stage)
        self._app, self._day = app, date.today()
        self._deals = {mode: deal_codes.daily(mode, self._day) for mode in _MODES}
        self._faces = {}
        for mode, (setup, seed) in self._deals.items():
            self._faces[mode] = portrait(setup.pack, dealt_illuminati(setup, seed)).face

    def _play(self, mode: str) -> None:
        """Only the day's first finished game is the daily one."""
        daily = "" if self._app.records.daily_result(mode, self._day) else self._day.isoformat()
        self._app.replace_game(mode, partial(self._app.lobby.deal, *self._deals[mode], daily=daily))

    def _play_code(self, code: str) -> None:
        setup, seed = deal_codes.decode(code)
        self._app.replace_game(setup.mode, partial(self._app.lobby.deal, setup, seed))

    def draw(self, ui: Widgets) -> None:
        column = self.frame(ui, say("records.daily.title", date=self._day.isoformat()), (860, 560))
        ask = partial(self.stage.push, EntryScene(self.stage, "records.code", "", self._play_code))
        buttons = [
            Button("code", say("records.code.button"), ask, say("records.code.note")),
            Button("close", say("menus.close"), self.back),
        ]
        ui.row(box_at(column.bottom(40, 14).center, (520, 40)), buttons)
        ui.paragraph(column, say("records.daily.note"), theme.BODY.sized(16), centred=True)
        for mode, place in zip(_MODES, split(column.free, 1, 1, gap=16), strict=True):
            ui.canvas.plate(place, theme.BUTTON, (theme.RULE,), 8)
            self._draw_deal(ui, Column(place.inflate(-36, -24)), mode)

    def _draw_deal(self, ui: Widgets, column: Column, mode: str) -> None:
        result = self._app.records.daily_result(mode, self._day)
        ui.heading(column, say(f"menus.mode.{mode}"))
        label = say("records.daily.again" if result else "records.daily.play")
        play = Button(f"daily.{mode}", label, partial(self._play, mode))
        ui.button(column.bottom(42), play._replace(primary=mode == _MODES[0] and not result))
        key = "unplayed" if result is None else "won" if result.won else "lost"
        standing = say(f"records.daily.{key}", turn=result and result.turns)
        if result and result.practice:
            standing += f" ({say('records.practice')})"
        colour = theme.GREEN if key == "won" else theme.IVORY
        ui.canvas.label(standing, theme.BODY.sized(17).tinted(colour), column.bottom(30), "center")
        card_faces.draw_face(
            ui.canvas, self._faces[mode], card_faces.card_box(column.free.center, 230)
        )
