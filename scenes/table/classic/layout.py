"""Where the deck, the uncontrolled Groups and the Specials lie."""

import math

from pygame import FRect, Vector2
from pygame.typing import Point

from game.ui import faces
from scenes.table.layout import FAN_CARD, Home, Layout

_DECK_WIDTH = 100
# Under each row there is room for its tags.
POOL_GAP = Vector2(14, 24)
# For one, two and three rows: the widest card, and the narrowest before another row is added.
_POOL_CARD_WIDTHS = ((132, 90), (100, 72), (80, 0))


class ClassicLayout(Layout):
    def __init__(
        self, window: FRect, status_height: float, pool: list[str], wing_width: float = 0
    ) -> None:
        super().__init__(window, status_height, wing_width)
        self._lay_pool(pool)
        self.bank = Vector2(self.deck.centerx, -10)

    def _lay_deck(self, corner: Point) -> None:
        self.deck = FRect(corner, (84, 56))
        self.dead = FRect(self.deck.left, self.deck.bottom + 26, 84, 24)

    def lay_structure(self, hand: list[str], aside: list[str]) -> None:
        self.lay_board(*(FAN_CARD.x + 16 if cards else 0 for cards in (aside, hand)))
        self.lay_stack("table.zone.aside", aside, self.board.move(8, 0))
        self.lay_stack(
            "table.zone.hand", hand, self.board.move(self.board.width - FAN_CARD.x - 4, 0)
        )

    def _lay_pool(self, cards: list[str]) -> None:
        """In a band along the top, after the deck."""
        heading = self.rest.top(16, 9)
        self.pool_heading = heading.move_to(x=heading.x + _DECK_WIDTH, w=heading.w - _DECK_WIDTH)
        self._lay_deck((heading.left + 4, heading.top))
        room = self.pool_heading.width - 8
        for rows, (widest, narrowest) in enumerate(_POOL_CARD_WIDTHS, start=1):
            columns = max(math.ceil(len(cards) / rows), 1)
            width = math.floor(min(room / columns - POOL_GAP.x, widest))
            if width >= narrowest:
                break
        height = rows * (width / faces.ASPECT + POOL_GAP.y)
        area = self.rest.top(max(height, self.dead.bottom + 6 - self.rest.free.top), 0)
        self.pool = area.move_to(x=self.pool_heading.x, w=self.pool_heading.w)
        self._lay_grid(cards, Vector2(self.pool_heading.left + 12, area.top), columns, width)

    def _lay_grid(self, cards: list[str], corner: Vector2, columns: int, width: float) -> None:
        size = Vector2(width, width / faces.ASPECT)
        step = size + POOL_GAP
        for index, card in enumerate(cards):
            offset = Vector2(index % columns * step.x, index // columns * step.y)
            self.homes[card] = Home(FRect(corner + offset, size))
