"""Each day's two deals, and deal codes: to copy one, and to play one."""

from collections import defaultdict
from datetime import date
from functools import partial
from typing import NamedTuple

from game.content.ladder import SOLO_MODES
from game.content.text import say
from game.gate.lobby import dealt_illuminati
from game.gate.open_game import OpenGame
from game.gate.thinker import Thought
from game.presentation.portraits.by_game import portrait
from game.session import deal_codes
from game.session.daily import DailyDeal, daily_deal, streak
from game.session.medals import GOLD_MARGIN
from game.storage import folder
from game.storage.profile import Result
from game.ui import access, clipboard, theme
from game.ui.canvas import Column, box_at, split
from game.ui.face_parts import Face
from game.ui.spots import Spot
from game.ui.widgets import Button, Widgets
from scenes import card_faces
from scenes.dialog import Dialog
from scenes.entry import EntryScene
from scenes.navigator import Navigator
from scenes.records.calendar import MonthView, date_in_words
from scenes.records.honours import ending_of

_WORDS = theme.BODY.sized(16)


def code_button(app: Navigator, game: OpenGame) -> Button:
    code = game.deal_code

    def copy() -> None:
        outcome = "copied" if clipboard.write(code) else "not_copied"
        app.notify(say(f"records.code.{outcome}", code=code), say("records.code.title"))

    tip = say("records.code.tip" if code else "records.code.none")
    if game.seed_is_secret:
        tip = say("lobby.secret.code")
    return Button("code", say("records.code.show"), copy if code else None, tip)


class _Offer(NamedTuple):
    deal: DailyDeal
    face: Face
    turns: int
    par: Thought[int]


class DailyScene(Dialog):
    def __init__(self, app: Navigator, today: date | None = None) -> None:
        super().__init__(app.stage)
        app.lobby.record_pars()
        self._app, self._today = app, today or date.today()
        self._month = MonthView(self._today, self._choose)
        self._results: defaultdict[str, list[Result]] = defaultdict(list)
        for result in app.records.profile.results:
            self._results[result.daily].append(result)
        self._offers: dict[str, _Offer] = {}
        self._saved = {mode: app.saved_game(folder.daily_slot(mode)) for mode in SOLO_MODES}
        self._choose(self._today)

    def _choose(self, day: date) -> None:
        for offer in self._offers.values():
            offer.par.drop()
        self._day, self._pars = day, dict[str, int]()
        for mode in SOLO_MODES:
            deal = daily_deal(mode, day)
            face = portrait(*dealt_illuminati(deal.setup, deal.seed)).face
            par = self._app.lobby.par_of(deal.setup, deal.seed)
            self._offers[mode] = _Offer(deal, face, deal.turns, par)

    @property
    def moving(self) -> bool:
        return len(self._pars) < len(self._offers)

    def update(self, _seconds: float) -> None:
        self._pars = {mode: o.par.result() for mode, o in self._offers.items() if o.par.ready}

    def _play(self, mode: str) -> None:
        """Only the first finished game of a deal is the daily one."""
        daily = "" if self._app.records.daily_result(mode, self._day) else self._day.isoformat()
        deal = self._offers[mode].deal
        begin = partial(self._app.lobby.deal_daily, deal.setup, deal.seed, daily)
        self._app.replace_game(mode, begin, folder.daily_slot(mode))

    def _play_code(self, code: str) -> None:
        setup, seed = deal_codes.decode(code)
        self._app.replace_game(setup.mode, partial(self._app.lobby.deal, setup, seed))

    def draw(self, ui: Widgets) -> None:
        title = say("records.daily.title", date=date_in_words(self._day))
        column = self.frame(ui, title, (1220, 680))
        ask = partial(self.stage.push, EntryScene(self.stage, "records.code", "", self._play_code))
        buttons = [
            Button("code", say("records.code.button"), ask, say("records.code.note")),
            Button("close", say("menus.close"), self.back),
        ]
        ui.row(box_at(column.bottom(40, 14).center, (520, 40)), buttons)
        note = say("records.daily.note", margin=GOLD_MARGIN)
        ui.canvas.block(note, _WORDS, column.top(access.room(44)), centred=True)
        *places, calendar = split(column.free, 1, 1, 1.15, gap=16)
        for mode, place in zip(SOLO_MODES, places, strict=True):
            ui.canvas.plate(place, theme.BUTTON, (theme.RULE,), 8)
            self._draw_deal(ui, Column(place.inflate(-28, -20)), mode)
        month, days = Column(calendar), streak(self._app.records.profile.results, self._today)
        in_a_row = say("records.daily.streak" if days else "records.daily.no_streak", amount=days)
        ui.canvas.label(in_a_row, _WORDS.tinted(theme.LIGHT_GOLD), month.bottom(28), "center")
        self._month.draw(ui, month, self._day, self._results)

    def _draw_deal(self, ui: Widgets, column: Column, mode: str) -> None:
        canvas, (deal, face, turns, _) = ui.canvas, self._offers[mode]
        result = self._app.records.daily_result(mode, self._day)
        ui.heading(column, say(f"menus.mode.{mode}"))
        label = say("records.daily.again" if result else "records.daily.play")
        play = Button(f"daily.{mode}", label, partial(self._play, mode))
        if (saved := self._saved[mode]) and saved.seed == deal.seed:
            resume = partial(self._app.resume, folder.daily_slot(mode))
            play = play._replace(label=say("records.daily.resume"), action=resume)
        ui.button(column.bottom(42), play._replace(primary=mode == SOLO_MODES[0] and not result))
        colour = theme.GREEN if result and result.won else theme.IVORY
        canvas.block(_standing(result), _WORDS.tinted(colour), column.bottom(42, 0), centred=True)
        par = f"{self._pars[mode]:,}" if mode in self._pars else "\N{HORIZONTAL ELLIPSIS}"
        row = column.bottom(32, 2)
        canvas.label(say("records.daily.terms", turns=turns, par=par), theme.NUMBER, row, "center")
        ui.spots.add(Spot(f"par.{mode}", row, tip=say("records.score.par_tip"), readout=True))
        card_faces.draw_face(canvas, face, card_faces.card_box(column.top(176).center, 240))
        twist = say("records.daily.twist", name=deal.twist) if deal.twist else ""
        style = theme.LABEL.sized(20).tinted(theme.LIGHT_GOLD)
        canvas.label(twist or say("records.daily.no_twist"), style, column.top(30, 0), "center")
        room = column.top(min(access.room(64), column.free.height))
        canvas.block(deal.rule, _WORDS, room, centred=True)


def _standing(result: Result | None) -> str:
    if result is None:
        return say("records.daily.unplayed")
    told = ending_of(result)
    if result.score is not None:
        told = say("records.daily.scored", ending=told, score=f"{result.score:,}")
    return f"{told} ({say('records.practice')})" if result.practice else told
