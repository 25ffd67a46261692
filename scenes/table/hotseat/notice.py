"""Tells the room when to look away and when to look again, and what it missed."""

from collections.abc import Sequence

from pygame import FRect
from pygame.math import clamp

from game.content.text import say
from game.presentation.wording import Line
from game.storage.occupant import Occupant
from game.ui import access, art, theme
from game.ui.canvas import Canvas, Column, box_at
from game.ui.spots import Action, Spot
from game.ui.widgets import Button, Widgets

_HEIGHT = 72
_BUTTON = (170, 34)
_BORDER = 5
_MOST_LINES = 4


def height() -> float:
    return access.room(_HEIGHT, 0.5)


def draw_border(ui: Widgets, occupant: Occupant, *, labelled: bool) -> None:
    """Round the whole window, in the colour of the one person who may look."""
    canvas, window = ui.canvas, ui.canvas.rect
    across, upright = FRect(0, 0, window.width, _BORDER), FRect(0, 0, _BORDER, window.height)
    far = (across.move_to(bottom=window.bottom), upright.move_to(right=window.right))
    for edge in (across, upright, *far):
        canvas.fill(edge, occupant.colour)
    if labelled:
        ui.tag(
            window.midtop, say("hotseat.private.tag", who=occupant.name), occupant.colour, "midtop"
        )


def draw_private(ui: Widgets, strip: FRect, occupant: Occupant, put_away: Action) -> None:
    button = Button("put_away", say("hotseat.dossier.hide"), put_away, say("hotseat.private.tip"))
    title = say("hotseat.hand_over.title", who=occupant.name)
    room = _draw_strip(ui, strip, title, occupant.colour, button)
    ui.canvas.block(say("hotseat.private.note"), theme.BODY.sized(16), room)


def draw_recall(
    ui: Widgets, strip: FRect, missed: Sequence[Line], agree: Button, show_log: Action
) -> None:
    room = _draw_strip(ui, strip, say("hotseat.recall.title"), theme.GREEN, agree)
    ui.spots.add(Spot("missed", room, show_log, say("hotseat.recall.log_tip"), readout=True))
    draw_missed(ui.canvas, room, missed)


def _draw_strip(ui: Widgets, strip: FRect, title: str, colour: str, button: Button) -> FRect:
    """Returns the room under the title."""
    ui.canvas.plate(strip, (art.shade(colour, theme.INK, 0.78),), (colour,), 8, 2)
    place = box_at(strip.center, _BUTTON).move_to(right=strip.right - 12)
    ui.button(place, button)
    column = Column(
        FRect(strip.left + 14, strip.top + 5, place.left - strip.left - 24, strip.h - 9)
    )
    ui.canvas.label(title, theme.LABEL.sized(19).tinted(colour), column.top(22, 0))
    return column.free


def draw_missed(canvas: Canvas, room: FRect, missed: Sequence[Line], centred: bool = False) -> None:
    style, column = theme.BODY.sized(14), Column(room)
    row = canvas.height_of(" ", style, room.width)
    for text in recap(missed, int(clamp(room.height // row, 1, _MOST_LINES))):
        canvas.block(text, style, column.top(row, 0), centred=centred)


def recap(missed: Sequence[Line], rows: int) -> list[str]:
    """The events that matter most, a row each, in the order in which they happened."""
    events = [line for line in missed if not line.flavour]
    if not events:
        return [say("hotseat.recall.nothing")]
    weightiest = sorted(range(len(events)), key=lambda place: (events[place].weight, place))[-rows:]
    told = [events[place].text for place in sorted(weightiest)]
    told[0] = say("hotseat.recall.missed", line=told[0])
    if rest := len(events) - len(told):
        told[-1] = say("hotseat.recall.more", line=told[-1], amount=rest)
    return told
