"""Where the deck, the uncontrolled Groups and the Specials lie."""

import math

from pygame import FRect, Vector2

from game.ui import faces
from scenes.table.layout import FAN_CARD, Home, Layout

_DECK_WIDTH = 100
# Under each row there is room for its tags.
_POOL_GAP = Vector2(14, 24)
# For one, two and three rows: the widest card, and the narrowest before another row is added.
_POOL_CARD_WIDTHS = ((132, 90), (100, 72), (80, 0))


class ClassicLayout(Layout):
    def __init__(
        self, window: FRect, status_height: float, pool: list[str], wing_width: float = 0
    ) -> None:
        super().__init__(window, status_height, wing_width)
        heading = self.rest.top(16, 9)
        self.pool_heading = FRect(
            heading.left + _DECK_WIDTH, heading.top, heading.width - _DECK_WIDTH, 16
        )
        self.deck = FRect(heading.left + 4, heading.top, 84, 56)
        self.dead = FRect(self.deck.left, self.deck.bottom + 26, 84, 24)
        self.bank = Vector2(self.deck.centerx, -10)
        self._lay_pool(pool)

    def lay_structure(self, hand: list[str], aside: list[str]) -> None:
        self.lay_board(*(FAN_CARD.x + 16 if cards else 0 for cards in (aside, hand)))
        self.lay_stack("table.zone.aside", aside, self.board.move(8, 0))
        self.lay_stack(
            "table.zone.hand", hand, self.board.move(self.board.width - FAN_CARD.x - 4, 0)
        )

    def _lay_pool(self, cards: list[str]) -> None:
        room = self.pool_heading.width - 8
        for rows, (widest, narrowest) in enumerate(_POOL_CARD_WIDTHS, start=1):
            columns = max(math.ceil(len(cards) / rows), 1)
            width = math.floor(min(room / columns - _POOL_GAP.x, widest))
            if width >= narrowest:
                break
        size = Vector2(width, width / faces.ASPECT)
        step = size + _POOL_GAP
        area = self.rest.top(max(rows * step.y, self.dead.bottom + 6 - self.rest.free.top), 0)
        corner = Vector2(self.pool_heading.left + 12, area.top)
        for index, card in enumerate(cards):
            offset = Vector2(index % columns * step.x, index // columns * step.y)
            self.homes[card] = Home(FRect(corner + offset, size))
