"""Who plays each seat, with ways to pass it between the screen, a phone and a bot."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.content.text import say
from game.gate.sight import Place
from game.ui import theme
from game.ui.canvas import Column, box_at, split
from game.ui.intents import Intent
from game.ui.widgets import Button, Widgets
from scenes.dialog import Dialog
from scenes.phones.invitation import draw_brief_invitation
from scenes.question import QuestionScene
from scenes.table.hotseat.badge import draw_badge
from scenes.table.hotseat.hand_over import HandOver
from scenes.table.hotseat.seat_header import draw_phone

if TYPE_CHECKING:  # most tables have no phones
    from game.phones.room import Room

_BADGE = 40
_BUTTON = (170, 34)
_BUTTONS_WITH_PHONES = (400, 34)
_GAP = 12
_NAME = theme.NUMBER.sized(22)
_PLACES: tuple[Place, ...] = ("phone", "screen", "bot")


class PlayersScene(Dialog):
    def __init__(self, hand_over: HandOver, goals_of: Callable[[int], str]) -> None:
        super().__init__(hand_over.stage)
        self._hand_over, self._goals_of, self._hosting = hand_over, goals_of, hand_over.hosting

    def handle(self, intent: Intent) -> None:
        if intent.command == "overview":
            self.back()
        else:
            super().handle(intent)

    def draw(self, ui: Widgets) -> None:
        width = 1140 if self._hosting else 900
        foot = self.frame_around(ui, say("hotseat.players.title"), width, self._draw_seats)
        self.close_button(ui, foot)

    def _draw_seats(self, ui: Widgets, column: Column) -> None:
        if self._hosting:
            draw_brief_invitation(ui, column.top(170, _GAP), self._hosting)
        for seat in range(len(self._hand_over.hot_seat.occupants)):
            self._draw_seat(ui, column, seat)

    def _draw_seat(self, ui: Widgets, column: Column, seat: int) -> None:
        """As tall as its goals need."""
        canvas, occupant = ui.canvas, self._hand_over.hot_seat.occupants[seat]
        goals, style = self._goals_of(seat), _NAME.tinted(occupant.colour)
        size = _BUTTONS_WITH_PHONES if self._hosting else _BUTTON
        width = column.free.width - _BADGE - size[0] - 2 * _GAP
        name_height = canvas.height_of(occupant.name, style, width)
        row = column.top(name_height + canvas.height_of(goals, theme.BODY, width), _GAP)
        draw_badge(canvas, occupant, _BADGE, row)
        words = Column(FRect(row.left + _BADGE + _GAP, row.top, width, row.height))
        canvas.paragraph(occupant.name, style, words.top(name_height, 0))
        canvas.paragraph(goals, theme.BODY, words.free)
        place = box_at(row.center, size).move_to(right=row.right)
        if self._hosting:
            self._draw_places(ui, place, seat, self._hosting.room)
            return
        label = say(f"hotseat.players.{'take' if occupant.bot else 'hand_over'}")
        swap = partial(self._hand_over.ask_to_reseat, seat, "screen" if occupant.bot else "bot")
        ui.button(place, Button(f"swap.{seat}", label, swap))

    def _draw_places(self, ui: Widgets, rect: FRect, seat: int, room: Room) -> None:
        hand_over = self._hand_over
        sign, buttons = split(rect, 1, 12)
        if state := hand_over.phone_of(seat):
            draw_phone(ui.canvas, state, sign, 26)
        free = partial(self._ask_to_free, seat, room) if seat in room.guests else None
        label, tip = say("hotseat.players.free.label"), say("hotseat.players.free.tip")
        places = [self._place_button(seat, place, room) for place in _PLACES]
        ui.row(buttons, [*places, Button(f"free.{seat}", label, free, tip)])

    def _place_button(self, seat: int, place: Place, room: Room) -> Button:
        is_there = self._hand_over.place_of(seat) == place
        move = partial(self._hand_over.ask_to_reseat, seat, place)
        key = "open_phone" if place == "phone" and seat not in room.guests else place
        label, tip = (say(f"hotseat.players.place.{key}.{part}") for part in ("label", "tip"))
        action = (lambda: None) if is_there else move
        return Button(f"{place}.{seat}", label, action, tip, chosen=is_there)

    def _ask_to_free(self, seat: int, room: Room) -> None:
        def free() -> None:
            room.dismiss(seat)
            if self._hand_over.place_of(seat) != "phone":
                self._hand_over.reseat(seat, "phone")

        who = self._hand_over.hot_seat.occupants[seat].name
        title, note = (say(f"hotseat.players.free.{part}", who=who) for part in ("title", "note"))
        agree = Button("free_seat", say("hotseat.players.free.label"), free)
        self.stage.push(QuestionScene(self.stage, title, note, [agree]))
