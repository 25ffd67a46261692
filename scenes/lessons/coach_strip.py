"""The coach's strip. The table is laid out above it, so it covers nothing."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.content.text import say
from game.ui import access, theme
from game.ui.canvas import Column, box_at
from game.ui.spots import Spot
from game.ui.widgets import Button, Widgets

NOTE = "coach.note"
_HEIGHT = 76
_MARGIN = 8
_BUTTON = (124, 40)
_COUNTER_WIDTH = 68
_AIM = theme.Style("label", 23, theme.LIGHT_GOLD)
_ADVICE = theme.BODY.sized(17)


class Speech(NamedTuple):
    aim: str
    # The coach's reaction, and then how to go about the aim.
    advice: str
    number: int
    steps: int


def height() -> float:
    return access.room(_HEIGHT, 0.5)


def draw(ui: Widgets, speech: Speech, buttons: Sequence[Button]) -> None:
    canvas, window = ui.canvas, ui.canvas.rect
    strip = FRect(_MARGIN, window.bottom - height() - 2, window.width - 2 * _MARGIN, height() - 2)
    canvas.plate(strip, theme.PANEL, theme.GILT, 10, 2)
    ui.spots.add(Spot(NOTE, strip, readout=True))
    middle = strip.left + _COUNTER_WIDTH / 2 + 4
    canvas.icon("icons/goal", 30, (middle, strip.centery - 11))
    counter = say("lessons.step", number=speech.number, steps=speech.steps)
    canvas.label(counter, theme.LABEL, box_at((middle, strip.centery + 18), (56, 22)), "center")
    right = strip.right - 10
    for button in reversed(buttons):
        ui.button(box_at(strip.center, _BUTTON).move_to(right=right), button)
        right -= _BUTTON[0] + 6
    left = strip.left + _COUNTER_WIDTH + 8
    column = Column(FRect(left, strip.top + 3, right - left - 6, strip.height - 6))
    canvas.label(speech.aim, _AIM, column.top(access.room(26, 0.5), 0))
    canvas.block(speech.advice, _ADVICE, column.free)
