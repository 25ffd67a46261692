"""Each person's standing way to stop the game. It looks the same whatever a hand holds."""

from functools import partial

from pygame import FRect

from game.content.text import listing, say
from game.ui import access, theme
from game.ui.canvas import Column, box_at, split
from game.ui.intents import Intent
from game.ui.spots import Spots
from game.ui.stage import Stage
from game.ui.widgets import Button, Widgets
from scenes.question import QuestionScene
from scenes.table.hotseat.badge import draw_badge
from scenes.table.loop import TableLoop

_HEIGHT, _CAPTION_WIDTH, _BADGE = 30, 62, 22
_MOST_NAMED = 3


class BreakIn:
    def __init__(self, stage: Stage, loop: TableLoop, spots: Spots) -> None:
        self._stage, self._loop, self._spots = stage, loop, spots

    @property
    def _seats(self) -> list[int]:
        hot_seat = self._loop.hot_seat
        is_over = self._loop.caught_up and not hot_seat.waiting_for
        has_the_say = self._loop.prompt is not None and not hot_seat.in_a_window
        if len(hot_seat.people) == 1 and has_the_say and not hot_seat.breaking_in:
            return []
        return hot_seat.people if hot_seat.occupants and not is_over else []

    def _button(self, seat: int, label: str) -> Button:
        hot_seat = self._loop.hot_seat
        waiting = seat in hot_seat.breaking_in
        tip = "break_in.waiting" if waiting else "break_in.tip"
        return Button(
            f"break_in.{seat}",
            label,
            partial(self._loop.break_in, seat),
            say(tip, who=hot_seat.occupants[seat].name),
            hotkey=f"f{seat + 1}",
            chosen=waiting,
        )

    def handle(self, intent: Intent) -> bool:
        """A seat's function key; or a controller's Back, while the game goes on by itself."""
        if intent.kind == "shortcut" and intent.chord and not intent.command:
            spot = self._spots.for_hotkey(intent.chord)
            if spot and spot.action:
                spot.action()
            return spot is not None
        goes_on = not self._loop.caught_up or self._loop.hot_seat.clocks.patience is not None
        if intent.kind == "back" and intent.device == "controller" and goes_on and self._seats:
            self._ask_who()
            return True
        return False

    def _ask_who(self) -> None:
        """The game stands still under the question."""
        seats, occupants = self._seats, self._loop.hot_seat.occupants
        if len(seats) == 1:
            self._loop.break_in(seats[0])
            return
        buttons = [self._button(seat, occupants[seat].name) for seat in seats]
        title, note = say("break_in.who"), say("break_in.who_note")
        self._stage.push(QuestionScene(self._stage, title, note, buttons))

    def draw(self, ui: Widgets, column: Column) -> None:
        if not self._seats:
            return
        self._draw_buttons(ui, column.top(_HEIGHT, 6))
        hot_seat = self._loop.hot_seat
        if why_not := self._loop.mode.why_no_breaking_in:
            ui.paragraph(
                column, why_not, theme.BODY.sized(15).tinted(theme.LIGHT_GOLD), centred=True
            )
        elif names := [hot_seat.occupants[seat].name for seat in hot_seat.breaking_in]:
            line = say("break_in.armed", who=listing(names, "or"))
            style = theme.LABEL.sized(18).tinted(theme.LIGHT_GOLD)
            ui.canvas.label(line, style, column.top(18, 3), "center")

    def _draw_buttons(self, ui: Widgets, row: FRect) -> None:
        seats, occupants = self._seats, self._loop.hot_seat.occupants
        words = say("break_in.label")
        if len(seats) == 1:
            ui.button(row, self._button(seats[0], words))
            return
        width = access.room(_CAPTION_WIDTH, 0.5)
        caption, places = split(row, width, row.width - width, gap=2)
        ui.canvas.label(words, theme.LABEL, caption)
        for seat, place in zip(seats, split(places, *[1] * len(seats), gap=3), strict=True):
            occupant, named = occupants[seat], len(seats) <= _MOST_NAMED
            ui.button(place, self._button(seat, occupant.name if named else ""))
            if named:
                ui.canvas.fill(box_at(place.midbottom, (place.width - 10, 3)), occupant.colour)
            else:
                draw_badge(ui.canvas, occupant, _BADGE, box_at(place.center, (_BADGE, _BADGE)))
