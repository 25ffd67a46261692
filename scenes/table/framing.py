"""What the camera takes in of a structure, and which way round that is largest."""

from collections.abc import Sequence

from pygame import FRect

from game.rules.core.structure import Cell
from game.ui.camera import zoom_to_fit
from scenes.table.layout import GUTTER, cell_rect

# The outermost arrows, chips and tags lie in it.
_MARGIN = GUTTER + 2
# Turning is a jolt, so it must make the cards this much wider.
_WORTH_TURNING = 1.15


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
