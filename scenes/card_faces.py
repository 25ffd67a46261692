"""Draws a card outside the table's sprites: its face, its arrows, and its text."""

from collections.abc import Sequence

from pygame import FRect, Vector2

from game.presentation.portraits.portrait import Portrait
from game.rules.core.alignments import Alignment
from game.rules.core.structure import OFFSETS, Exit, Side, side_of_exit
from game.ui import access, faces, scroll, theme, tokens
from game.ui.canvas import Canvas, Column, box_at
from game.ui.face_parts import Face
from game.ui.theme import Style
from game.ui.widgets import Widgets
from scenes import terms, trait_key

DEAD_ARROW = "#667370"
_LEAST_PICTURE = 70
_TEXT_SIZES = (14, 13, 12, 11)


def draw_face(canvas: Canvas, face: Face, rect: FRect) -> None:
    canvas.blit(faces.front(face, canvas.px(rect.width)), rect.center)


def draw_alignment(canvas: Canvas, alignment: Alignment, side: float, row: FRect) -> None:
    """Its badge, at the left end of a row."""
    badge = tokens.badge(
        canvas.px(side), f"glyphs/{alignment.glyph}", alignment.colour, theme.IVORY
    )
    canvas.blit(badge, row.midleft, "midleft")


def card_box(centre: tuple[float, float] | Vector2, width: float) -> FRect:
    return box_at(centre, (width, width / faces.ASPECT))


def draw_arrow(
    canvas: Canvas, card: FRect, side: Side, length: float, colour: str, *, link: bool = False
) -> None:
    """An arrowhead just outside one edge of a card, pointing away from it."""
    east, north = heading = OFFSETS[side]
    x, y = card.center
    at = (x + east * (card.w + length) / 2, y - north * (card.h + length) / 2)
    canvas.blit(tokens.arrowhead(canvas.px(length), heading, colour, link), at)


def draw_printed_arrows(canvas: Canvas, exits: Sequence[Exit], rect: FRect, length: float) -> None:
    """The arrows of a Group that hangs from nothing, as if its master lay below it."""
    for exit_ in exits:
        draw_arrow(canvas, rect, side_of_exit("north", exit_), length, "#C4CBD4")


def draw_details(ui: Widgets, column: Column, portrait: Portrait) -> None:
    """A card and its text, as large as the column has room for. The picture gives way first."""
    canvas, width = ui.canvas, column.free.width
    for size in _TEXT_SIZES:
        blocks = text_blocks(portrait, size)
        words = sum(canvas.height_of(text, style, width) + 6 for text, style in blocks)
        words += trait_key.height_of(canvas, portrait, size + 1, width)
        head = _LEAST_PICTURE + 6 if size == _TEXT_SIZES[0] else access.room(22)
        if column.free.height - words >= head:
            break
    if (height := min(column.free.height - words - 6, 140)) >= _LEAST_PICTURE:
        row = column.top(height // 10 * 10)
        draw_face(canvas, portrait.face, card_box(row.center, row.height * faces.ASPECT))
    else:
        row = column.top(access.room(20), 2)
        canvas.label(portrait.face.name, theme.LABEL.sized(18), row, "center")

    def draw_blocks(ui: Widgets, column: Column) -> None:
        trait_key.draw(ui, column, portrait, size + 1)
        for text, style in blocks:
            terms.paragraph(ui, column, text, style, centred=True)

    scroll.draw(ui, f"card.{portrait.face.name}", column, draw_blocks)
    if canvas.height_of(portrait.quip, theme.QUIP, width) <= column.free.height:
        ui.paragraph(column, portrait.quip, theme.QUIP, centred=True)


def text_blocks(portrait: Portrait, size: int) -> list[tuple[str, Style]]:
    blocks = [
        (" ".join(portrait.changes), theme.BODY.sized(size).tinted(theme.BLUE)),
        *((line, theme.BODY.sized(size)) for line in portrait.lines),
    ]
    return [block for block in blocks if block[0]]
