"""Where each seat's panel lies, and the tiles in it."""

from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from pygame import FRect, Vector2

from game.rules.core.structure import Cell
from game.ui import access
from game.ui.canvas import Column, box_at
from scenes.table.layout import Layout

_GAP = 6
_PADDING = 8
# The last seats sit above the controls, which leaves the others more of the wing.
_CORNER_HEIGHT = 200
_WORDS_WIDTH = 108
# A panel lower than this has its words beside its tiles, and not above them.
_LEAST_UPRIGHT = 170
_WIDEST_PITCH = 62
# Only below this, where tiles could not be told apart, is a structure laid on its side.
_LEAST_PITCH = 18
_TILE_SHARE = 0.84


class Panel(NamedTuple):
    rect: FRect
    name: FRect
    score: FRect
    meter: FRect
    illuminati: FRect
    counts: FRect
    body: FRect
    upright: bool


def _in_corner(seats: int) -> int:
    if seats <= 2:
        return 0
    return 1 if seats <= 5 else 2


def corner_height(seats: int) -> float:
    return _CORNER_HEIGHT if _in_corner(seats) else 0


def wing_width(seats: int) -> float:
    return 216 if seats <= 4 else 252


def lay_panels(layout: Layout, seats: int) -> list[Panel]:
    """A seat keeps its place for the whole game."""
    corner = _in_corner(seats)
    rects = [*_rows(layout.wing, seats - corner), *_rows(layout.status, corner)]
    return [_upright(r) if r.height >= max(_LEAST_UPRIGHT, r.w * 0.7) else _flat(r) for r in rects]


def _rows(area: FRect, count: int) -> list[FRect]:
    column = Column(area)
    return [column.top((area.height + _GAP) // count - _GAP, _GAP) for _ in range(count)]


def _upright(rect: FRect) -> Panel:
    column = Column(rect.inflate(-2 * _PADDING, -_PADDING))
    head, meter, note = column.top(26, 1), column.top(6, 1), column.top(access.room(17, 0.6), 3)
    foot = column.bottom(20, 0)
    body = column.free.union(foot.move_to(height=4))
    score = head.move_to(width=76, right=head.right)
    name = FRect(head.topleft, (head.width - score.width, head.height))
    return Panel(rect, name, score, meter, note, foot, body, upright=True)


def _flat(rect: FRect) -> Panel:
    inner = rect.inflate(-2 * _PADDING, -6)
    column = Column(FRect(inner.topleft, (_WORDS_WIDTH, inner.height)))
    name, score, meter = column.top(24, 0), column.top(23, 1), column.top(5, 1)
    counts = column.bottom(18, 0)
    # The lowest panels have no room for the Illuminati's name, and leave that to its tile.
    height = max(min(access.room(17, 0.6), column.free.height), 17)
    note = column.top(height if column.free.height >= 13 else 0)
    body = FRect(name.right + 4, inner.top + 2, inner.width - _WORDS_WIDTH, inner.height - 4)
    return Panel(rect, name, score, meter, note, counts, body, upright=False)


def lay_tiles(body: FRect, cells: Mapping[str, Cell], beside: Sequence[str]) -> dict[str, FRect]:
    """A structure in its own shape, and the cards beside it wherever they leave it largest."""
    if not cells:
        return {}
    places = _places(tuple(body), tuple(cells.values()), len(beside))
    return dict(zip((*cells, *beside), places, strict=True))


@lru_cache(maxsize=32)
def _places(area: tuple[float, ...], cells: tuple[Cell, ...], extras: int) -> list[FRect]:
    body = FRect(*area)
    if _lies_on_its_side(body, cells):
        cells = tuple((north, -east) for east, north in cells)
    left, top = min(x for x, _ in cells), max(y for _, y in cells)
    shape = [(x - left, top - y) for x, y in cells]
    grid = _with_extras(body, shape, extras)
    pitch = _pitch(body, grid)
    corner = Vector2(body.center) - (Vector2(_span(grid)) - (1, 1)) * pitch / 2
    side = round(pitch * _TILE_SHARE)
    return [box_at(corner + Vector2(cell) * pitch, (side, side)) for cell in grid]


def _lies_on_its_side(body: FRect, cells: Collection[Cell]) -> bool:
    columns, rows = (len(set(axis)) for axis in zip(*cells, strict=True))
    upright = min(body.width / columns, body.height / rows)
    return upright < min(_LEAST_PITCH, body.width / rows, body.height / columns)


def _with_extras(body: FRect, shape: list[Cell], extras: int) -> list[Cell]:
    columns, rows = _span(shape)
    across, down = max(columns, 4), max(rows, 3)
    below = [(index % across, rows + index // across) for index in range(extras)]
    right = [(columns + index // down, index % down) for index in range(extras)]
    return max(shape + below, shape + right, key=lambda grid: _pitch(body, grid))


def _span(grid: Sequence[Cell]) -> tuple[int, int]:
    return max(x for x, _ in grid) + 1, max(y for _, y in grid) + 1


def _pitch(body: FRect, grid: Sequence[Cell]) -> int:
    columns, rows = _span(grid)
    return int(min(body.width / columns, body.height / rows, _WIDEST_PITCH))


class Seating(NamedTuple):
    panels: list[Panel]
    # For each seat, its cards. Those of the seat in view echo the cards in the middle.
    tiles: list[dict[str, FRect]]


def lay_seats(
    layout: Layout,
    structures: Sequence[Mapping[str, Cell]],
    beside: Sequence[Sequence[str]],
    focus: int,
) -> Seating:
    """Also gives the layout its tiles: the cards that lie nowhere else."""
    panels = lay_panels(layout, len(structures))
    seats = zip(panels, structures, beside, strict=True)
    tiles = [lay_tiles(panel.body, cells, cards) for panel, cells, cards in seats]
    for seat, places in enumerate(tiles):
        if seat != focus:
            layout.tiles |= {c: rect for c, rect in places.items() if c not in layout.homes}
        elif cells := structures[seat].values():
            layout.on_its_side = _lies_on_its_side(panels[seat].body, cells)
    return Seating(panels, tiles)
