"""Where each seat's panel lies, and the tiles in it."""

from collections.abc import Mapping, Sequence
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
# The seat in view has only a nameplate, as its cards lie in the middle.
_NAMEPLATE_HEIGHT = 58
_WORDS_WIDTH, _COUNTS_WIDTH = 104, 104
# A panel lower than this share of its width has its words beside its tiles, and not above them.
_LEAST_UPRIGHT = 0.85
_LEAST_NOTE_HEIGHT = 14
# The chips of larger tiles would reach the words beside them.
_WIDEST_PITCH, _WIDEST_SHARE = 70, 0.42
# A structure is laid on its side only if its tiles grow by this much.
_WORTH_TURNING = 1.15
_TILE_SHARE = 0.86
_PORTRAIT, _LARGEST_PORTRAIT = 34, 76


class Panel(NamedTuple):
    rect: FRect
    # In an upright panel these two share a row.
    name: FRect
    score: FRect
    meter: FRect
    # For the Illuminati's name, or for news.
    note: FRect
    counts: FRect
    body: FRect
    upright: bool
    # Empty where it must share the row of the name.
    portrait: FRect

    @property
    def is_cramped(self) -> bool:
        """Whether the note has no row but that of the counts."""
        return self.note == self.counts


def _in_corner(seats: int) -> int:
    if seats <= 3:
        return 0
    return 1 if seats <= 6 else 2


def corner_height(seats: int) -> float:
    return _CORNER_HEIGHT if _in_corner(seats) else 0


def wing_width(seats: int) -> float:
    return 224 if seats <= 4 else 252


def lay_panels(layout: Layout, seats: int, focus: int) -> list[Panel]:
    """Down the wing in the order of play, and then in the corner. No seat ever changes sides."""
    in_wing = seats - _in_corner(seats)
    wing, corner = range(in_wing), range(in_wing, seats)
    return [*_stacked(layout.wing, wing, focus), *_stacked(layout.status, corner, focus)]


def _stacked(area: FRect, seats: range, focus: int) -> list[Panel]:
    if list(seats) == [focus]:
        return [_large_nameplate(area)]
    column, panels = Column(area), []
    plates = seats.count(focus)
    room = area.height - plates * (_NAMEPLATE_HEIGHT + _GAP)
    for seat in seats:
        if seat == focus:
            panels.append(_nameplate(column.top(_NAMEPLATE_HEIGHT, _GAP)))
            continue
        rect = column.top(_share(room, len(seats) - plates), _GAP)
        panels.append(_upright(rect) if rect.height >= _LEAST_UPRIGHT * rect.w else _flat(rect))
    return panels


def _share(height: float, panels: int) -> float:
    return (height + _GAP) // panels - _GAP


def _nameplate(rect: FRect) -> Panel:
    column = Column(rect.inflate(-2 * _PADDING, -6))
    head, meter, counts = column.top(25, 1), column.top(5, 1), column.top(20, 0)
    note = counts.move_to(width=counts.width - _COUNTS_WIDTH, right=counts.right)
    portrait, head, meter = _with_portrait(head, meter)
    return Panel(rect, head, head, meter, note, counts, FRect(), upright=True, portrait=portrait)


def _large_nameplate(rect: FRect) -> Panel:
    """With the corner to itself, it fills the room with its portrait."""
    column = Column(rect.inflate(-2 * _PADDING, -2 * _PADDING))
    counts, meter, head = column.bottom(20, 2), column.bottom(5, 1), column.bottom(25, 4)
    note = counts.move_to(width=counts.width - _COUNTS_WIDTH, right=counts.right)
    portrait = box_at(column.free.center, (column.free.height, column.free.height))
    return Panel(rect, head, head, meter, note, counts, FRect(), upright=True, portrait=portrait)


def _with_portrait(head: FRect, meter: FRect) -> tuple[FRect, FRect, FRect]:
    """It stands to the left of both rows."""
    portrait = FRect(head.left - 4, head.top - 1, _PORTRAIT, _PORTRAIT)
    width = head.right - portrait.right - 4
    head, meter = (row.move_to(width=width, right=row.right) for row in (head, meter))
    return portrait, head, meter


def _upright(rect: FRect) -> Panel:
    column = Column(rect.inflate(-2 * _PADDING, -6))
    head, meter, note = column.top(25, 1), column.top(5, 1), column.top(access.room(19, 0.5), 2)
    foot = column.bottom(20, 0)
    portrait, head, meter = _with_portrait(head, meter)
    body = column.free.inflate(8, 0)
    return Panel(rect, head, head, meter, note, foot, body, upright=True, portrait=portrait)


def _flat(rect: FRect) -> Panel:
    inner = rect.inflate(-2 * _PADDING, -6)
    column = Column(FRect(inner.topleft, (_WORDS_WIDTH, inner.height)))
    name, score, meter = column.top(24, 0), column.top(23, 1), column.top(5, 1)
    counts = column.bottom(18, 0)
    note = column.top(min(access.room(19, 0.5), column.free.height))
    if note.height < _LEAST_NOTE_HEIGHT:
        note = counts
    body = FRect(name.right + 4, inner.top + 1, inner.width - _WORDS_WIDTH, inner.height - 2)
    side = min(column.free.height, _LARGEST_PORTRAIT)
    portrait = box_at(column.free.center, (side, side)) if side >= _PORTRAIT else FRect()
    return Panel(rect, name, score, meter, note, counts, body, upright=False, portrait=portrait)


def lay_tiles(body: FRect, cells: Mapping[str, Cell], beside: Sequence[str]) -> dict[str, FRect]:
    """A structure in its own shape, and the cards beside it wherever they leave it largest."""
    if not (cells and body):
        return {}
    places = _places(tuple(body), tuple(cells.values()), len(beside))
    return dict(zip((*cells, *beside), places, strict=True))


@lru_cache(maxsize=32)
def _places(area: tuple[float, ...], cells: tuple[Cell, ...], extras: int) -> list[FRect]:
    body = FRect(*area)
    grid = _with_extras(body, _from_corner(cells), extras)
    turned = _with_extras(body, _from_corner([(north, -east) for east, north in cells]), extras)
    if _pitch(body, turned) >= _pitch(body, grid) * _WORTH_TURNING:
        grid = turned
    pitch = _pitch(body, grid)
    corner = Vector2(body.center) - (Vector2(_span(grid)) - (1, 1)) * pitch / 2
    side = round(pitch * _TILE_SHARE)
    return [box_at(corner + Vector2(cell) * pitch, (side, side)) for cell in grid]


def _from_corner(cells: Sequence[Cell]) -> list[Cell]:
    """As columns and rows, counted from the top left."""
    left, top = min(x for x, _ in cells), max(y for _, y in cells)
    return [(x - left, top - y) for x, y in cells]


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
    widest = min(_WIDEST_PITCH, body.width * _WIDEST_SHARE)
    return int(min(body.width / columns, body.height / rows, widest))


class Seating(NamedTuple):
    panels: list[Panel]
    # For each seat, its cards. The seat in view has none.
    tiles: list[dict[str, FRect]]


def lay_seats(
    layout: Layout,
    structures: Sequence[Mapping[str, Cell]],
    beside: Sequence[Sequence[str]],
    focus: int,
) -> Seating:
    """Also gives the layout its tiles: the cards that lie nowhere else."""
    panels = lay_panels(layout, len(structures), focus)
    seats = zip(panels, structures, beside, strict=True)
    tiles = [lay_tiles(panel.body, cells, cards) for panel, cells, cards in seats]
    for places in tiles:
        layout.tiles |= {card: rect for card, rect in places.items() if card not in layout.homes}
    return Seating(panels, tiles)
