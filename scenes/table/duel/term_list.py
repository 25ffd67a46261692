"""One side's terms under its card, and their amounts on the way there."""

from collections.abc import Callable
from typing import Any

from pygame import FRect, Vector2

from game.content.text import say
from game.presentation.wording import Wording, signed
from game.rules.core.sums import Term
from game.ui import access, theme
from game.ui.canvas import Canvas, box_at, split
from game.ui.motion import arc, ease_in_out
from game.ui.spots import Spot
from game.ui.widgets import Widgets
from scenes.table.animator import Animator
from scenes.table.duel.layout import TERM_HEIGHT
from scenes.table.duel.tally import Entry, Side, Tally, side_of

_LEAST_HEIGHT = 17
_AMOUNT_WIDTH, _GAP = 34, 7
# A narrow column gives each term two lines, if it has the height.
_NARROW, _TWO_LINES = 190, 38
_LEAST_FOR_TWO_LINES = 29
COLOURS: dict[Side, str] = {"attack": theme.LIGHT_GOLD, "defence": theme.BLUE}


def _is_long(canvas: Canvas, label: str, width: float) -> bool:
    room = width - _AMOUNT_WIDTH - 2 * _GAP
    return width < _NARROW or canvas.width_of(label, theme.LABEL) > room


def rows_for(long: list[bool], box: FRect) -> list[FRect]:
    """Lower rows as there are more, and then further columns. A long term gets two lines."""
    count = len(long)
    most = max(int(box.height // _LEAST_HEIGHT), 1)
    columns = split(box, *[1] * max(-(-count // most), 1), gap=4)
    each = -(-count // len(columns))
    rows = []
    for index, column in enumerate(columns):
        heights = [
            _TWO_LINES if is_long or column.width < _NARROW else access.room(TERM_HEIGHT)
            for is_long in long[index * each : (index + 1) * each]
        ]
        squeeze, top = min(box.height / max(sum(heights), 1), 1), box.top
        for height in heights:
            rows.append(FRect(column.left, top, column.width, height * squeeze))
            top = rows[-1].bottom
    return rows


def draw_terms(ui: Widgets, box: FRect, tally: Tally, side: Side, animator: Animator[Any]) -> None:
    entries, canvas, words = tally.entries(side), ui.canvas, animator.words
    numbers = {id(entry): index for index, entry in enumerate(tally.entries())}
    labels = [words.term(entry.term) for entry in entries]
    rows = rows_for([_is_long(canvas, label, box.width) for label in labels], box)
    for entry, label, row in zip(entries, labels, rows, strict=True):
        tip = say(f"glossary.row.{entry.term.reason}")
        ui.spots.add(Spot(f"sheet.{numbers[id(entry)]}", row, tip=tip, readout=True))
        if not entry.listed:
            continue
        amount, name = split(row, _AMOUNT_WIDTH, row.width - _AMOUNT_WIDTH, gap=_GAP)
        size = min(17, row.height / 1.15)
        figure = theme.LABEL.sized(size + 2).tinted(_colour(entry.term))
        canvas.label(signed(entry.amount), figure, amount, "midright")
        style = theme.LABEL
        if entry.term.reason == "money":
            style = style.tinted(animator.owner_of(entry.term.names[0]).colour)
        is_one_line = row.height < _LEAST_FOR_TWO_LINES
        if is_one_line and len(entry.term.names) == 1 and canvas.would_cut(label, style, name.w):
            label = words.name(entry.term.names[0])  # the amount and its side tell the rest
        if _is_long(canvas, label, row.width):
            canvas.block(label, style, name)
        else:
            canvas.label(label, style.sized(size), name)


def draw_flights(
    canvas: Canvas,
    box: FRect,
    entries: list[Entry],
    source: Callable[[Term], Vector2],
    words: Wording,
) -> None:
    if all(entry.flight >= 1 for entry in entries):
        return
    long = [_is_long(canvas, words.term(entry.term), box.width) for entry in entries]
    for entry, row in zip(entries, rows_for(long, box), strict=True):
        if 0 < entry.flight < 1:
            end = Vector2(row.left + _AMOUNT_WIDTH / 2, row.centery)
            at = arc(source(entry.term), end, ease_in_out(entry.flight))
            colour = _colour(entry.term)
            canvas.plate(box_at(at, (50, 32)), (theme.INK,), (colour,), 16, 2)
            text = signed(entry.term.amount - entry.before)
            canvas.text(text, theme.NUMBER.sized(24).tinted(colour), at, "center", 44)


def _colour(term: Term) -> str:
    return COLOURS[side_of(term)] if term.amount else theme.MUTED
