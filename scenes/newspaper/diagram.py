"""Draws final power structures, as large as their room allows."""

from collections.abc import Iterator, Sequence

from pygame import FRect, Vector2

from game.rules.core.structure import OFFSETS, Cell
from game.ui import art, faces, lettering, theme
from game.ui.canvas import Canvas, Column, split
from game.ui.face_parts import Face
from scenes.card_faces import card_box, draw_arrow, draw_face
from scenes.newspaper.contents import FinalStructure

_WIDEST_CARD = 170
# As a share of a card's width.
_GUTTER = 0.13
# A narrower card shows just its name, and one too narrow for that just its emblem.
_LEAST_FOR_FACE, _LEAST_FOR_NAME = 84, 44
# A structure is the same when turned, but it is turned only for a real gain in size.
_WORTH_TURNING = 1.15
_OWNER = theme.LABEL.sized(17).tinted(theme.BLOOD)
_SIDES = {offset: side for side, offset in OFFSETS.items()}


def draw_structures(
    canvas: Canvas, area: FRect, structures: Sequence[FinalStructure]
) -> Iterator[None]:
    """A card at each step."""
    for structure, panel in zip(structures, _panels(area, len(structures)), strict=True):
        column = Column(panel)
        if structure.owner:
            row = column.top(canvas.height_of("", _OWNER, panel.width), 2)
            canvas.label(structure.owner, _OWNER, row, "center")
        yield from _draw_structure(canvas, structure, column.free)


def _panels(area: FRect, count: int) -> list[FRect]:
    rows = [count] if count < 3 else [count - count // 2, count // 2]
    column, height = Column(area), (area.height + 6) / len(rows) - 6
    return [panel for across in rows for panel in split(column.top(height), *[1] * across, gap=14)]


def arrange(cells: dict[str, Cell], area: FRect) -> dict[str, FRect]:
    """Where each card goes."""
    turned = {card: (y, -x) for card, (x, y) in cells.items()}
    if _card_width(turned, area) > _card_width(cells, area) * _WORTH_TURNING:
        cells = turned
    width, (across, up) = _card_width(cells, area), zip(*cells.values(), strict=True)
    middle = Vector2(min(across) + max(across), min(up) + max(up)) / 2
    step = Vector2(1 + _GUTTER, -1 / faces.ASPECT - _GUTTER) * width
    return {
        card: card_box((cell - middle).elementwise() * step + area.center, width)
        for card, cell in cells.items()
    }


def _card_width(cells: dict[str, Cell], area: FRect) -> float:
    columns, rows = (max(axis) - min(axis) + 1 for axis in zip(*cells.values(), strict=True))
    return min(
        area.width / (columns + _GUTTER * (columns - 1)),
        area.height / (rows / faces.ASPECT + _GUTTER * (rows - 1)),
        _WIDEST_CARD,
    )


def _draw_structure(canvas: Canvas, structure: FinalStructure, area: FRect) -> Iterator[None]:
    if not structure.seats:
        return
    places = arrange({card: seat.cell for card, seat in structure.seats.items()}, area)
    for card, rect in places.items():
        yield
        _draw_card(canvas, structure.faces[card], rect)
        if above := places.get(structure.seats[card].master):
            heading = (Vector2(rect.center) - above.center).normalize()
            side = _SIDES[round(heading.x), -round(heading.y)]
            draw_arrow(canvas, above, side, rect.width * _GUTTER, theme.BLOOD, link=True)


def _draw_card(canvas: Canvas, face: Face, rect: FRect) -> None:
    if rect.width >= _LEAST_FOR_FACE:
        draw_face(canvas, face, rect)
        return
    gilded = face.finish == "illuminati"
    fill = theme.GILT[:3] if gilded else (art.shade(face.colour, theme.INK, 0.55),)
    ink = theme.INK if gilded else theme.IVORY
    canvas.plate(rect, fill, (theme.INK,), 3)
    if rect.width < _LEAST_FOR_NAME:
        canvas.icon(f"emblems/{face.emblem}", rect.height * 0.8, rect.center, ink)
    else:
        style = theme.LABEL.sized(canvas.px(15)).tinted(ink)
        room = canvas.pixels(rect.inflate(-8, -4)).size
        canvas.blit(lettering.block(face.name, style, room), rect.center)
