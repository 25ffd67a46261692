"""The cultist who moves every turn looms behind the table."""

from pygame import FRect, Surface

from game.ui import art
from game.ui.canvas import Canvas
from game.ui.picture_cache import cached

_COLOUR, _OPACITY = "#9B5CE0", 0.24
# Its height on the first turn, as a share of the table's.
_AT_FIRST = 0.7


def draw_looming(canvas: Canvas, table: FRect, emblem: str, elapsed: float) -> None:
    """It grows as the game's turns, of which `elapsed` is the share that has gone, run out."""
    side = table.height * (_AT_FIRST + (1 - _AT_FIRST) * min(elapsed, 1))
    canvas.blit(_shadow(emblem, canvas.px(side)), (table.centerx, table.bottom - side / 2))


@cached
def _shadow(emblem: str, side: int) -> Surface:
    return art.faded(art.picture(f"emblems/{emblem}", side, _COLOUR), _OPACITY)
