"""An area that scrolls when what it holds is too tall for it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.content.text import say
from game.ui import theme
from game.ui.canvas import Column
from game.ui.spots import Spots
from game.ui.theme import Style
from game.ui.widgets import Button, Widgets

# Draws from the top of a column down. It is called more than once a frame, first to be measured.
Content = Callable[[Widgets, Column], object]

_BAR = 20
_BAR_GAP = 5
_ENDLESS = 10_000
# What a column leaves after its last row.
_LAST_GAP = 6
# A step leaves this much of the last view in sight, so that no line is passed over.
_OVERLAP = 34


def _roll(left: float, top: float, width: float) -> Column:
    return Column(FRect(left, top, width, _ENDLESS))


def height_of(ui: Widgets, content: Content, width: float) -> float:
    column = _roll(0, 0, width)
    content(replace(ui, canvas=ui.canvas.blind(), spots=Spots()), column)
    return max(column.free.top - _LAST_GAP, 0)


def draw(ui: Widgets, key: str, column: Column, content: Content) -> None:
    """Takes as much of a column as the content needs; if that is too little, all of it."""
    area = column.free.copy()
    height = height_of(ui, content, area.width)
    column.top(min(height, area.height))
    if height <= area.height:
        content(ui, _roll(area.left, area.top, area.width))
        return
    view = FRect(area.topleft, (area.width - _BAR - _BAR_GAP, area.height))
    hidden = height_of(ui, content, view.width) - view.height + 1
    offsets = ui.spots.offsets
    offset = offsets[key] = min(max(offsets.get(key, 0), 0), hidden)
    _draw_part(ui, view, offset, content)

    def move(pages: float) -> None:
        offsets[key] += pages * max(view.height - _OVERLAP, _OVERLAP / 2)

    ui.spots.scrolls.append((area, move))
    _draw_bar(ui, key, FRect(area.right - _BAR, area.top, _BAR, area.height), offset, hidden, move)


def paragraphs(
    ui: Widgets,
    key: str,
    column: Column,
    blocks: Sequence[tuple[str, Style]],
    *,
    centred: bool = False,
) -> None:
    def content(ui: Widgets, column: Column) -> None:
        for text, style in blocks:
            if text:
                ui.paragraph(column, text, style, centred=centred)

    draw(ui, key, column, content)


def _draw_part(ui: Widgets, view: FRect, offset: float, content: Content) -> None:
    canvas, spots = ui.canvas, ui.spots
    first = len(spots.all)
    canvas.porthole = view.inflate(2 * _BAR_GAP, 0)
    with canvas.clipped(canvas.porthole):
        content(ui, _roll(view.left, view.top - offset, view.width))
    seen = (spot._replace(rect=spot.rect.clip(canvas.porthole)) for spot in spots.all[first:])
    spots.all[first:] = [spot for spot in seen if spot.rect]
    canvas.porthole = None


def _draw_bar(
    ui: Widgets, key: str, bar: FRect, offset: float, hidden: float, move: Callable[[float], None]
) -> None:
    track, side = Column(bar), min(_BAR + 4, bar.height / 2)
    for name, rect, pages, more in (
        ("up", track.top(side, 2), -1, offset > 0),
        ("down", track.bottom(side, 0), 1, offset < hidden),
    ):
        action, tip = (partial(move, pages), "") if more else (None, say(f"access.end.{name}"))
        ui.button(rect, Button(f"scroll.{key}.{name}", "", action, tip, icon=name))
    groove = track.free.inflate(-12, -2)
    if groove.height > _BAR:
        ui.canvas.plate(groove, theme.BUTTON, radius=4)
        pace = groove.height / (bar.height + hidden)
        thumb = FRect(groove.left, groove.top + offset * pace, groove.width, bar.height * pace)
        ui.canvas.plate(thumb, theme.GILT, radius=4)
