"""One side's terms under its card, and their amounts on the way there."""

from collections.abc import Callable

from pygame import FRect, Vector2

from game.content.text import say
from game.rules.core.sums import Term
from game.ui import access, theme
from game.ui.canvas import Canvas, box_at, split
from game.ui.motion import arc, ease_in_out
from game.ui.spots import Spot
from game.ui.widgets import Widgets
from scenes.table.duel.layout import TERM_HEIGHT
from scenes.table.duel.tally import Entry, Side, Tally, side_of
from scenes.table.wording import Wording, signed

_LEAST_HEIGHT = 17
_AMOUNT_WIDTH = 34
# A narrow column gives each term two lines, if it has the height.
_NARROW, _TWO_LINES = 190, 38
COLOURS: dict[Side, str] = {"attack": theme.LIGHT_GOLD, "defence": theme.BLUE}


def rows_for(count: int, box: FRect) -> list[FRect]:
    """Lower rows as there are more, and then further columns."""
    most = max(int(box.height // _LEAST_HEIGHT), 1)
    columns = split(box, *[1] * max(-(-count // most), 1), gap=4)
    each = -(-count // len(columns))
    wanted = _TWO_LINES if columns[0].width < _NARROW else access.room(TERM_HEIGHT)
    height = min(wanted, box.height / max(each, 1))
    cells = (
        FRect(column.left, box.top + row * height, column.width, height)
        for column in columns
        for row in range(each)
    )
    return list(cells)[:count]


def draw_terms(ui: Widgets, box: FRect, tally: Tally, side: Side, words: Wording) -> None:
    entries, canvas = tally.entries(side), ui.canvas
    numbers = {id(entry): index for index, entry in enumerate(tally.entries())}
    for entry, row in zip(entries, rows_for(len(entries), box), strict=True):
        label, tip = words.term(entry.term), say(f"glossary.row.{entry.term.reason}")
        ui.spots.add(Spot(f"sheet.{numbers[id(entry)]}", row, tip=tip, readout=True))
        if not entry.listed:
            continue
        amount, name = split(row, _AMOUNT_WIDTH, row.width - _AMOUNT_WIDTH, gap=7)
        size = min(17, row.height / 1.15)
        figure = theme.LABEL.sized(size + 2).tinted(_colour(entry.term))
        canvas.label(signed(entry.amount), figure, amount, "midright")
        if row.width < _NARROW:
            canvas.block(label, theme.LABEL, name)
        else:
            canvas.label(label, theme.LABEL.sized(size), name)


def draw_flights(
    canvas: Canvas, box: FRect, entries: list[Entry], source: Callable[[Term], Vector2]
) -> None:
    for entry, row in zip(entries, rows_for(len(entries), box), strict=True):
        if 0 < entry.flight < 1:
            end = Vector2(row.left + _AMOUNT_WIDTH / 2, row.centery)
            at = arc(source(entry.term), end, ease_in_out(entry.flight))
            colour = _colour(entry.term)
            canvas.plate(box_at(at, (50, 32)), (theme.INK,), (colour,), 16, 2)
            text = signed(entry.term.amount - entry.before)
            canvas.text(text, theme.NUMBER.sized(24).tinted(colour), at, "center", 44)


def _colour(term: Term) -> str:
    return COLOURS[side_of(term)] if term.amount else theme.MUTED
