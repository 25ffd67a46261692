"""Where each part of the table lies, for a window and a number of cards."""

import math
from functools import lru_cache

from pygame import FRect, Vector2

from game.rules.core.structure import Cell
from game.ui import faces
from game.ui.canvas import Column

GUTTER = 22
_MARGIN = 8
_SIDE_WIDTH = 304
_THREAT_HEIGHT = 146
_DECK_WIDTH = 100
_POOL_GAP = Vector2(20, 13)
# For one, two and three rows: the widest card, and the narrowest before another row is added.
_POOL_CARD_WIDTHS = ((144, 101), (116, 84), (90, 0))
_FAN_CARD = Vector2(120, 80)


def cell_rect(cell: Cell) -> FRect:
    """In the world that the camera looks at."""
    card = faces.CARD
    return card.move(cell[0] * (card.width + GUTTER), -cell[1] * (card.height + GUTTER))


class Layout:
    def __init__(self, window: FRect, pool: int, hand: int, aside: int) -> None:
        self.top_bar = FRect(0, 0, window.width, 48)
        below = FRect(0, self.top_bar.bottom, window.width, window.height - self.top_bar.bottom)
        below = below.inflate(-2 * _MARGIN, -2 * _MARGIN + 2)

        side = Column(FRect(below.right - _SIDE_WIDTH, below.top, _SIDE_WIDTH, below.height))
        self.threat = side.top(_THREAT_HEIGHT)
        self.panel = side.free

        board = Column(FRect(below.topleft, (below.width - _SIDE_WIDTH - _MARGIN, below.height)))
        self.bottom_bar = board.bottom(48, 2)
        self.tip_area = board.free.copy()
        heading = board.top(16, 12)
        self.pool_heading = FRect(
            heading.left + _DECK_WIDTH, heading.top, heading.width - _DECK_WIDTH, 16
        )
        self.deck = FRect(heading.left + 4, heading.top + 6, 84, 56)
        self.dead = FRect(self.deck.left, self.deck.bottom + 30, 84, 26)
        self.bank = Vector2(self.deck.centerx, -10)
        self.pool = self._pool_places(board, pool)

        self.structure_heading = board.top(12, 0)
        self.board = board.free
        self.hand = self._fan(self.board.right - _FAN_CARD.x - 4, hand)
        self.aside = self._fan(self.board.left + 8, aside)
        left, right = (_FAN_CARD.x + 16 if count else 0 for count in (aside, hand))
        self.viewport = FRect(
            self.board.left + left,
            self.board.top,
            self.board.width - left - right,
            self.board.height,
        )

    def _pool_places(self, board: Column, count: int) -> list[FRect]:
        room = self.pool_heading.width - 8
        for rows, (widest, narrowest) in enumerate(_POOL_CARD_WIDTHS, start=1):
            columns = max(math.ceil(count / rows), 1)
            width = math.floor(min(room / columns - _POOL_GAP.x, widest))
            if width >= narrowest:
                break
        size = Vector2(width, width / faces.ASPECT)
        step = size + _POOL_GAP
        area = board.top(max(rows * step.y - _POOL_GAP.y, 96), 4)
        corner = Vector2(
            self.pool_heading.left + 12, area.centery - (rows * step.y - _POOL_GAP.y) / 2
        )
        return [
            FRect(corner + Vector2(index % columns * step.x, index // columns * step.y), size)
            for index in range(count)
        ]

    def _fan(self, left: float, count: int) -> list[FRect]:
        top = self.board.top + 28
        step = min(_FAN_CARD.y + 8, (self.board.bottom - 6 - top - _FAN_CARD.y) / max(count - 1, 1))
        return [FRect((left, top + index * step), _FAN_CARD) for index in range(count)]

    def pile_place(self, index: int) -> Vector2:
        return Vector2(self.threat.left + 91 + 28.5 * index, self.top_bar.centery)


@lru_cache(maxsize=4)
def layout_for(size: tuple[float, float], pool: int, hand: int, aside: int) -> Layout:
    return Layout(FRect((0, 0), size), pool, hand, aside)
