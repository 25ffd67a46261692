"""Where the deck, the uncontrolled Groups and the Specials lie."""

import math

from pygame import FRect, Vector2
from pygame.typing import Point

from game.rules.core.structure import Cell
from game.ui import faces
from game.ui.camera import zoom_to_fit
from scenes.table import framing
from scenes.table.layout import STACK_CARD, Layout

_DECK_WIDTH = 100
# Under each row there is room for its tags, and for the arrows of the next.
POOL_GAP = Vector2(14, 32)
_UNDER_THE_POOL = 24
_NARROWEST_POOL_CARD = 48
# Another row moves every card, so it must make the smallest of them this much wider.
_WORTH_A_ROW = 1.1
_HEADING = 12
# Short rows stand further apart, which frees the arrows between their cards.
_MOST_SPREAD = 36


def band_height(rows: int, width: float) -> float:
    return rows * width / faces.ASPECT + (rows - 1) * POOL_GAP.y + _UNDER_THE_POOL


class ClassicLayout(Layout):
    # For one, two and three rows. Any wider, and the band would leave a duel too little.
    widest_pool_cards = (132, 124, 80)

    def __init__(
        self,
        window: FRect,
        status_height: float,
        pool: list[str],
        structures: list[list[Cell]],
        wing_width: float = 0,
    ) -> None:
        super().__init__(window, status_height, wing_width)
        ways = (False, True) if self.may_turn else (False,)
        # Of each structure, every way that it may lie.
        self._extents = [[framing.extent(each, turned=way) for way in ways] for each in structures]
        self._lay_pool(pool)
        self.bank = Vector2(self.deck.centerx, -10)

    def _lay_deck(self, corner: Point) -> None:
        self.deck = FRect(corner, (84, 56))
        self.dead = FRect(self.deck.left, self.deck.bottom + 26, 84, 24)

    def lay_structure(self, hand: list[str], aside: list[str]) -> None:
        self.lay_board(*self._stack_margins(hand, aside))
        self.lay_stack("table.zone.aside", aside, self.board.move(8, 0))
        self.lay_stack(
            "table.zone.hand", hand, self.board.move(self.board.width - STACK_CARD - 4, 0)
        )

    def _stack_margins(self, hand: list[str], aside: list[str]) -> tuple[float, float]:
        margin = STACK_CARD + 16
        return margin if aside else 0, margin if hand else 0

    def _least_band(self) -> float:
        return self.dead.bottom + 6 - self.rest.free.top

    def _lay_pool(self, cards: list[str]) -> None:
        """In a band along the top, after the deck."""
        heading = self.rest.top(16, 9)
        self.pool_heading = heading.move_to(x=heading.x + _DECK_WIDTH, w=heading.w - _DECK_WIDTH)
        self._lay_deck((heading.left + 4, heading.top))
        rows, width = self._share_room(len(cards))
        columns, height = max(math.ceil(len(cards) / rows), 1), band_height(rows, width)
        area = self.rest.top(max(height, self._least_band()), 0)
        self.pool = area.move_to(x=self.pool_heading.x, w=self.pool_heading.w)
        corner = Vector2(self.pool_heading.left + 12, area.top)
        spare = (self.pool.width - 8) / columns - width - POOL_GAP.x
        spread = min(max(spare, 0), _MOST_SPREAD) if rows > 1 else 0
        self._lay_grid(cards, corner, columns, width, spread)

    def _share_room(self, count: int) -> tuple[int, int]:
        """The pool's rows and card width that make the smallest card on the table largest."""
        room, best, best_size = self.pool_heading.width - 8, (1, _NARROWEST_POOL_CARD), 0.0
        for rows, widest in enumerate(self.widest_pool_cards, start=1):
            columns = max(math.ceil(count / rows), 1)
            width = math.floor(min(room / columns - POOL_GAP.x, widest))
            # One row takes little more height than the deck beside it, so it never gives way.
            while rows > 1 and width > max(self._structure_card(rows, width), _NARROWEST_POOL_CARD):
                width -= 4
            size = min(width, self._structure_card(rows, width))
            if size > best_size * _WORTH_A_ROW:
                best, best_size = (rows, width), size
        return best

    def _structure_card(self, rows: int, width: float) -> float:
        """How wide a card of the largest structure would be under such a pool."""
        room = self.rest.free.inflate(0, -band_height(rows, width) - _HEADING)
        return faces.CARD.width * min(
            max(zoom_to_fit(extent, room) for extent in ways) for ways in self._extents
        )

    def _lay_grid(
        self, cards: list[str], corner: Vector2, columns: int, width: float, spread: float = 0
    ) -> None:
        size = Vector2(width, width / faces.ASPECT)
        step = size + POOL_GAP + (spread, 0)
        for index, card in enumerate(cards):
            offset = Vector2(index % columns * step.x, index // columns * step.y)
            self.homes[card] = FRect(corner + offset, size)
