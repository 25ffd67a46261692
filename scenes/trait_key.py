"""The key to a card's badges and icons: each beside its name, in as many rows as they need."""

from pygame import FRect

from game.presentation.portraits.portrait import Portrait, Sign
from game.ui import lettering, theme, tokens
from game.ui.canvas import Canvas, Column
from game.ui.theme import Style
from game.ui.widgets import Widgets
from scenes import terms

# As shares of the letters' size.
_PICTURE, _BESIDE, _BETWEEN, _ROW = 1.2, 0.25, 0.7, 1.45

_Row = list[tuple[str, float]]


def height_of(canvas: Canvas, portrait: Portrait, size: float, width: float) -> float:
    """With the gap after it, as a column takes it."""
    style = _style(canvas, size)
    rows = _rows(canvas, portrait, style, width)
    return len(rows) * _ROW * style.size + 6 if rows else 0


def draw(
    ui: Widgets, column: Column, portrait: Portrait, size: float, *, passing: bool = False
) -> None:
    """A `passing` key is set left and has no tips, as the pointer cannot reach it."""
    canvas, style = ui.canvas, _style(ui.canvas, size)
    signs = {sign.trait: sign for sign in portrait.signs}
    rows = _rows(canvas, portrait, style, column.free.width)
    for row in rows:
        line = column.top(_ROW * style.size, 6 if row is rows[-1] else 0)
        left = line.left if passing else line.centerx - _width_of(row, style) / 2
        for trait, width in row:
            indent = _indent(style) if trait in signs else 0
            if trait in signs:
                draw_sign(canvas, signs[trait], _PICTURE * style.size, (left, line.centery))
            box = FRect(left + indent, 0, width - indent + 2, lettering.LEADING * style.size)
            box.centery = line.centery - 1
            if passing:
                canvas.paragraph(trait, style, box)
            else:
                terms.paragraph(ui, Column(box), trait, style)
            left += width + _BETWEEN * style.size


def _style(canvas: Canvas, size: float) -> Style:
    return canvas.grown(theme.LABEL.sized(size).tinted(theme.GOLD))


def _indent(style: Style) -> float:
    return (_PICTURE + _BESIDE) * style.size


def _width_of(row: _Row, style: Style) -> float:
    return sum(width for _, width in row) + _BETWEEN * style.size * (len(row) - 1)


def _rows(canvas: Canvas, portrait: Portrait, style: Style, room: float) -> list[_Row]:
    pictured = {sign.trait for sign in portrait.signs}
    rows: list[_Row] = []
    for trait in portrait.traits:
        width = canvas.width_of(trait, style) + (_indent(style) if trait in pictured else 0)
        entry = (trait, min(width, room))
        if rows and _width_of([*rows[-1], entry], style) <= room:
            rows[-1].append(entry)
        else:
            rows.append([entry])
    return rows


def draw_sign(canvas: Canvas, sign: Sign, side: float, left: tuple[float, float]) -> None:
    middle = (left[0] + side / 2, left[1])
    if sign.ringed:
        canvas.blit(tokens.badge(canvas.px(side), sign.picture, sign.colour, theme.IVORY), middle)
    else:
        canvas.icon(sign.picture, side * 0.9, middle, sign.colour)
