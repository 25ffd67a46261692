"""What the camera takes in of a structure, and which way round that is largest."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product

from pygame import FRect, Vector2

from game.rules.core.structure import Cell
from game.ui.camera import zoom_to_fit
from scenes.table.layout import GUTTER, Layout, cell_rect

# The outermost arrows, chips and tags lie in it.
_MARGIN = GUTTER + 2
# Turning is a jolt, so it must make the cards this much wider.
_WORTH_TURNING = 1.15
# Reaching in among the cards at the sides is tried at these sizes, and in these places.
_REACHING = (1.5, 1.4, 1.32, 1.24, 1.16, 1.08)
_ALIGNMENTS = (0.5, 0.75, 0.25, 1, 0)

_Box = tuple[float, ...]


def rect_of(cell: Cell, *, turned: bool) -> FRect:
    """A quarter turn takes north to the right."""
    east, north = cell
    return cell_rect((north, -east) if turned else cell)


def extent(cells: Sequence[Cell], *, turned: bool) -> FRect:
    rects = [rect_of(cell, turned=turned) for cell in cells]
    return cell_rect((0, 0)).unionall(rects).inflate(2 * _MARGIN, 2 * _MARGIN)


def is_better_turned(cells: Sequence[Cell], viewport: FRect, *, turned: bool) -> bool:
    """It stays as it lies unless the other way is clearly better."""
    now, other = (zoom_to_fit(extent(cells, turned=way), viewport) for way in (turned, not turned))
    return not turned if other > now * _WORTH_TURNING else turned


def room_for(cells: Sequence[Cell], layout: Layout, *, turned: bool) -> FRect:
    """The viewport; or more, where the structure can reach past a short hand or stack."""
    if not layout.reach:
        return layout.viewport
    beside = [home.inflate(24, 24) for home in layout.homes.values()]
    # Each stack has a caption above it.
    captioned = [rect.union(rect.move(0, -20)) for rect in beside]
    obstacles = tuple(tuple(rect) for rect in (*captioned, *layout.fixtures))
    areas = tuple(layout.viewport), tuple(layout.reach)
    return _widest_room(tuple(cells), turned, *areas, obstacles)


@lru_cache(maxsize=8)
def _widest_room(
    cells: tuple[Cell, ...], turned: bool, viewport: _Box, reach: _Box, beside: tuple[_Box, ...]
) -> FRect:
    subject, whole = extent(cells, turned=turned), FRect(reach)
    least, most = zoom_to_fit(subject, FRect(viewport)), zoom_to_fit(subject, whole)
    cards = [rect_of(cell, turned=turned).move(-subject.x, -subject.y) for cell in cells]
    obstacles = [FRect(box) for box in beside]
    for zoom in dict.fromkeys(min(least * growth, most) for growth in _REACHING):
        if zoom < least * _REACHING[-1]:
            break
        size = Vector2(subject.size) * zoom
        scaled = [FRect(Vector2(c.topleft) * zoom, Vector2(c.size) * zoom) for c in cards]
        for across, down in product(_ALIGNMENTS, _ALIGNMENTS):
            corner = (whole.x + (whole.w - size.x) * across, whole.y + (whole.h - size.y) * down)
            if all(card.move(corner).collidelist(obstacles) < 0 for card in scaled):
                return FRect(corner, size)
    return FRect(viewport)
