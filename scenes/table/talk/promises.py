"""The strip of open promises under the table, and the dialog that lists them all."""

from functools import partial

from pygame import FRect

from game.content.text import say
from game.diplomacy.promises import Promise
from game.diplomacy.threats import Threat
from game.ui import access, theme
from game.ui.canvas import Column, split
from game.ui.spots import Action, Spot
from game.ui.widgets import Button, Widgets
from scenes.dialog import Dialog
from scenes.table.hotseat.badge import draw_badge
from scenes.table.talk.table_talk import TableTalk

_NARROWEST, _WIDEST = 300, 380
_BUTTON_WIDTH = 86
_ARROW = 12
_MENACE = (theme.BLOOD, "#5A0F16")
_BRIEF = theme.LABEL.sized(17)


def draw_promises(ui: Widgets, strip: FRect, talk: TableTalk, warning: str) -> None:
    """The newest first. A warning takes their place."""
    room, end = split(strip, strip.width - _BUTTON_WIDTH, _BUTTON_WIDTH)
    shown = [] if warning else talk.owed[: max(int(room.width / access.room(_NARROWEST)), 1)]
    show_all = partial(talk.stage.push, PromisesScene(talk))
    hidden = 0 if warning else len(talk.owed) - len(shown)
    label = say("talk.book.more", amount=hidden) if hidden else say("talk.book.title")
    ui.button(end, Button("promises", label, show_all, say("talk.book.tip")))
    if warning:
        ui.spots.add(Spot("promise.warning", room, tip=say("talk.book.note"), readout=True))
        ui.canvas.plate(room, _MENACE, (theme.ALARM,), 14, 1.5)
        ui.canvas.label(warning, _BRIEF.sized(19), room.inflate(-20, -2), "center")
        return
    room.width = min(room.width, access.room(_WIDEST) * len(shown))
    for index, rect in enumerate(split(room, *[1] * len(shown))):
        _draw_promise(ui, rect, f"promise.{index}", shown[index], talk, show_all)


def _draw_promise(
    ui: Widgets, rect: FRect, key: str, promise: Promise | Threat, talk: TableTalk, show_all: Action
) -> None:
    canvas, words, side = ui.canvas, talk.chatter.deals, rect.height
    maker, to = talk.occupants[promise.maker], talk.occupants[promise.to]
    ui.spots.add(Spot(key, rect, show_all, words.promise(promise), readout=True))
    fill = _MENACE if isinstance(promise, Threat) else theme.PANEL
    canvas.plate(rect, fill, (maker.colour,), side / 2)
    left, arrow, right, text = split(rect, side, _ARROW, side, rect.w - 2 * side - _ARROW, gap=0)
    draw_badge(canvas, maker, side, left)
    canvas.icon("icons/right", _ARROW, arrow.center)
    draw_badge(canvas, to, side, right)
    canvas.label(words.brief(promise, talk.now), _BRIEF, text.inflate(-12, -2))


class PromisesScene(Dialog):
    def __init__(self, talk: TableTalk) -> None:
        super().__init__(talk.stage)
        self._talk = talk

    def draw(self, ui: Widgets) -> None:
        self.close_button(ui, self.frame_around(ui, say("talk.book.title"), 820, self._draw_book))

    def _draw_book(self, ui: Widgets, column: Column) -> None:
        talk, style = self._talk, theme.BODY.sized(17)
        for promise in talk.owed:
            colour = talk.occupants[promise.maker].colour
            ui.paragraph(column, talk.chatter.deals.promise(promise), style.tinted(colour))
        ui.paragraph(column, say("talk.book.note"), theme.NOTE.sized(15))
        for verdict in reversed(talk.verdicts):
            line = talk.chatter.settled(verdict)
            text = say("talk.book.when", round=verdict.round, text=line.text)
            ui.paragraph(column, text, theme.BODY.tinted(line.colour))
