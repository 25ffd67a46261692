"""Passes the screen from seat to seat: the dialog before anybody's secrets, and its cues."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from game.content.text import say
from game.gate.hot_seat import HotSeat
from game.gate.phone_seats import PhoneSeats
from game.gate.sight import Place
from game.presentation.wording import Line
from game.storage.occupant import Occupant
from game.ui import sound, theme
from game.ui.canvas import box_at
from game.ui.spots import Action
from game.ui.widgets import Button, Widgets
from scenes.dialog import Dialog
from scenes.question import QuestionScene
from scenes.services import Services
from scenes.table.animator import Animator
from scenes.table.hotseat.badge import draw_badge
from scenes.table.hotseat.notice import draw_missed
from scenes.table.hotseat.seat_header import PhoneState

# So that a double click, or a second Enter, does not show the secrets to everybody.
_GUARD_SECONDS = 0.35
_SECONDS_TO_LOOK_AWAY = 2.5


class HandOverScene(Dialog):
    def __init__(
        self,
        app: Services,
        occupant: Occupant,
        answers: tuple[Action, Action],
        missed: Sequence[Line] = (),
        *,
        asked_for: bool = False,
    ) -> None:
        """`answers` show and decline. What was asked for needs no second click, only a warning."""
        super().__init__(app.stage)
        self._app = app
        self._occupant, self._missed, self._asked_for = occupant, missed, asked_for
        self._then, self._declined = answers
        self._age = 0.0

    @property
    def _is_timed(self) -> bool:
        return self._asked_for and not self._app.settings.always_wait

    @property
    def counting_down(self) -> bool:
        return self._is_timed and self.stage.attended

    @property
    def moving(self) -> bool:
        return self._age < _GUARD_SECONDS or self.counting_down

    def update(self, seconds: float) -> None:
        if self.moving:
            self._age += seconds
        if self.counting_down and self._age >= _SECONDS_TO_LOOK_AWAY:
            self._show()

    def back(self) -> None:
        self.stage.pop()
        self._declined()

    def _show(self) -> None:
        if self._age >= _GUARD_SECONDS:
            self.stage.pop()
            self._then()

    def _switch_waiting(self) -> None:
        """A countdown that is switched on again gives its whole warning."""
        self._app.change_setting("always_wait")
        self._age = 0.0

    def _waiting_switch(self) -> Button:
        waits = self._app.settings.always_wait
        label = say(f"hotseat.hand_over.always_wait.{str(waits).lower()}")
        tip = say("menus.setting.always_wait.tip")
        return Button("always_wait", label, self._switch_waiting, tip, chosen=waits)

    def draw(self, ui: Widgets) -> None:
        who = self._occupant.name
        size = (620, (480 if self._missed else 380) + (44 if self._asked_for else 0))
        column = self.frame(ui, say("hotseat.hand_over.title", who=who), size)
        draw_badge(ui.canvas, self._occupant, 140, box_at(column.top(156).center, (140, 140)))
        note = say(f"hotseat.hand_over.{'soon' if self._is_timed else 'note'}", who=who)
        ui.paragraph(column, note, theme.BODY.sized(22), centred=True)
        show = Button("show", say("hotseat.hand_over.show"), self._show, primary=True)
        ui.row(column.bottom(46), [Button("close", say("menus.back"), self.back), show])
        if self._asked_for:
            ui.row(column.bottom(34, 10), [self._waiting_switch()])
        if self._is_timed:
            left = round(1 - self._age / _SECONDS_TO_LOOK_AWAY, 2)
            ui.meter(column.bottom(8, 10), left, theme.GILT)
        if self._missed:
            draw_missed(ui.canvas, column.free, self._missed, centred=True)


class HandOver:
    def __init__(
        self,
        app: Services,
        hot_seat: HotSeat[Any],
        phones: PhoneSeats[Any],
        animator: Animator[Any],
        ask_again: Action,
        carry_on: Action,
    ) -> None:
        """The table will `ask_again` when the viewer changes, and `carry_on` when the game does."""
        self._app = app
        self.stage, self.hot_seat, self.animator = app.stage, hot_seat, animator
        self.phones, self.hosting = phones, app.hosting
        self._ask_again, self.carry_on = ask_again, carry_on

    def in_private(self, seat: int, then: Action, *, asked_for: bool = True) -> None:
        hot_seat, log = self.hot_seat, self.animator.log
        if hot_seat.viewer == seat:
            then()
            return
        self.put_away()
        hot_seat.stop_reading()
        self.call_back()
        missed = log[hot_seat.away.get(seat, len(log)) :]
        occupant, answers = (
            hot_seat.occupants[seat],
            (partial(self._hand_to, seat, then), self._decline),
        )
        self.stage.push(HandOverScene(self._app, occupant, answers, missed, asked_for=asked_for))

    def _decline(self) -> None:
        self.hot_seat.play_face_down()
        self._ask_again()

    def _hand_to(self, seat: int, then: Action) -> None:
        self.hot_seat.hand_to(seat, len(self.animator.log))
        self.post_notice()
        if self.hot_seat.viewer == seat:  # the only person left, who need hide nothing any more
            self._ask_again()
        then()

    def lay_on_table(self) -> None:
        self.hot_seat.lay_on_table()
        self._ask_again()

    def put_away(self) -> None:
        if self.hot_seat.crowded and self.hot_seat.viewer is not None:
            self.hot_seat.play_face_down()
            self._ask_again()

    def post_notice(self) -> None:
        self.animator.board.tableau.keep_notice(bool(self.hot_seat.away))
        self.call_back()

    def call_back(self) -> None:
        """Whoever is looking away cannot see that the secrets have gone down."""
        if self.hot_seat.call_back():
            sound.play("effects", "chime")

    def welcome_all_back(self) -> None:
        self.hot_seat.away.clear()
        self.post_notice()

    def phone_of(self, seat: int) -> PhoneState:
        if seat not in self.hot_seat.on_phones:
            return ""
        return "away" if seat in self.phones.absent else "connected"

    def place_of(self, seat: int) -> Place:
        if seat in self.hot_seat.on_phones:
            return "phone"
        return "bot" if self.hot_seat.occupants[seat].bot else "screen"

    def ask_to_reseat(self, seat: int, to: Place) -> None:
        """Whoever takes a seat can read its secrets, so the room is asked first."""
        former, reseat = self.place_of(seat), partial(self.reseat, seat, to)
        if to == "bot" or former == "screen" or not self.hot_seat.waiting_for:
            reseat()
            return
        title = say("hotseat.take_seat.title", who=self.animator.words.who(seat))
        note = say(f"hotseat.take_seat.from_{former}")
        agree = Button("take_seat", say("hotseat.take_seat.agree"), reseat)
        self.stage.push(QuestionScene(self.stage, title, note, [agree]))

    def reseat(self, seat: int, to: Place) -> None:
        taker = "person" if (self.place_of(seat), to) == ("bot", "screen") else to
        who = self.animator.words.who(seat)
        self.animator.log.append(Line(say(f"hotseat.taken_by.{taker}", who=who)))
        self.hot_seat.reseat(seat, to)
        if self.hosting:
            self.phones.connect(seat, present=seat in self.hosting.room.present)
        self.carry_on()
