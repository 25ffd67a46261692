"""Who plays each seat, with a way to pass it between a person and a bot."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.content.text import say
from game.ui import theme
from game.ui.canvas import Column, box_at
from game.ui.intents import Intent
from game.ui.widgets import Button, Widgets
from scenes.dialog import Dialog
from scenes.table.hotseat.badge import draw_badge
from scenes.table.hotseat.hand_over import HandOver

_BADGE = 40
_BUTTON = (170, 34)
_GAP = 12
_NAME = theme.NUMBER.sized(22)


class PlayersScene(Dialog):
    def __init__(self, hand_over: HandOver, goals_of: Callable[[int], str]) -> None:
        super().__init__(hand_over.stage)
        self._hand_over, self._goals_of = hand_over, goals_of

    def handle(self, intent: Intent) -> None:
        if intent.command == "overview":
            self.back()
        else:
            super().handle(intent)

    def draw(self, ui: Widgets) -> None:
        foot = self.frame_around(ui, say("hotseat.players.title"), 900, self._draw_seats)
        self.close_button(ui, foot)

    def _draw_seats(self, ui: Widgets, column: Column) -> None:
        for seat in range(len(self._hand_over.hot_seat.occupants)):
            self._draw_seat(ui, column, seat)

    def _draw_seat(self, ui: Widgets, column: Column, seat: int) -> None:
        """As tall as its goals need."""
        canvas, occupant = ui.canvas, self._hand_over.hot_seat.occupants[seat]
        goals, style = self._goals_of(seat), _NAME.tinted(occupant.colour)
        width = column.free.width - _BADGE - _BUTTON[0] - 2 * _GAP
        name_height = canvas.height_of(occupant.name, style, width)
        row = column.top(name_height + canvas.height_of(goals, theme.BODY, width), _GAP)
        draw_badge(canvas, occupant, _BADGE, row)
        words = Column(FRect(row.left + _BADGE + _GAP, row.top, width, row.height))
        canvas.paragraph(occupant.name, style, words.top(name_height, 0))
        canvas.paragraph(goals, theme.BODY, words.free)
        place = box_at(row.center, _BUTTON).move_to(right=row.right)
        label = say(f"hotseat.players.{'take' if occupant.bot else 'hand_over'}")
        swap = partial(self._hand_over.ask_to_reseat, seat, "screen" if occupant.bot else "bot")
        ui.button(place, Button(f"swap.{seat}", label, swap))
