"""Where the Servants' threat, their cultists and their pile lie."""

from pygame import FRect, Vector2

from game.rules.core.structure import Cell
from game.ui import faces
from game.ui.camera import zoom_to_fit
from game.ui.canvas import Column, box_at
from scenes.table import framing
from scenes.table.classic.layout import POOL_GAP, ClassicLayout, band_height

_HEADING, _HEADING_WIDTH, _DECK_HEIGHT = 25, 260, 110
# So many columns of cards so wide.
_POOL_COLUMNS = ((1, 120), (2, 100))
# The room that the pool takes along the top, and that it or the hand takes at a side.
_USUAL_BAND, _USUAL_STACK = 150, 136
_WORTH_MOVING, _LARGE_ENOUGH = 1.1, 0.8
# In a steady band: the usual width of a card, and the least before a second row is needed.
_STEADY_CARD, _LEAST_STEADY_CARD = 116, 100
_THREAT_HEIGHT = 152
# The cultists share a height, so that the question below them keeps its room.
_TALLEST_CULTIST, _CULT_HEIGHT = 66, 144
_RULE_CARD_WIDTH, _RULE_CARD_HEIGHT, _RULE_CARD_GAP = 54, 44, 5
# The odds hang under the uncontrolled Groups, and the next heading keeps clear of them.
_ROOM_FOR_ODDS = 10


def portrait_in(place: FRect) -> FRect:
    """At the left end of a cultist's place."""
    side = place.height - 6
    return box_at((place.left + side / 2 - 2, place.centery + 1), (side, side))


class ServantsLayout(ClassicLayout):
    # The Servants' die names the sides.
    names_sides = True

    def __init__(
        self,
        window: FRect,
        pool: list[str],
        hand: list[str],
        aside: list[str],
        cells: list[Cell],
        *,
        cultists: int = 0,
        rule_cards: int = 0,
    ) -> None:
        self._structure = framing.extent(cells, turned=False)
        self._steady = bool(cultists or rule_cards)
        each = min(_TALLEST_CULTIST, _CULT_HEIGHT // max(cultists, 1))
        wing = _RULE_CARD_WIDTH if rule_cards else 0
        super().__init__(window, _THREAT_HEIGHT + cultists * each, pool, [cells], wing)
        self.pile = FRect(self.status.left, 5, self.status.width, 38)
        self.threat = self.status.move_to(height=_THREAT_HEIGHT)
        below = Column(self.status.inflate(-20, 0).move_to(top=self.threat.bottom - 2))
        self.cultists = [below.top(each, 0) for _ in range(cultists)]
        height = min(_RULE_CARD_HEIGHT, self.wing.height // max(rule_cards, 1) - _RULE_CARD_GAP)
        beside = Column(self.wing)
        self.rule_cards = [beside.top(height, _RULE_CARD_GAP) for _ in range(rule_cards)]
        self.lay_structure(hand, aside)
        self.reach = self.board
        self.second_thoughts["buy"] = self.deck.move_to(height=28, bottom=self.deck.bottom + 5)
        if self.structure_heading.colliderect(self.pool_heading):
            left, right = self.pool_heading.right, self.structure_heading.right
            self.structure_heading = self.pool_heading.move_to(x=left, w=right - left)
        elif self.structure_heading.top > self.pool_heading.bottom:
            self.structure_heading = self.structure_heading.move(0, _ROOM_FOR_ODDS)

    def _stack_margins(self, hand: list[str], aside: list[str]) -> tuple[float, float]:
        left, right = super()._stack_margins(hand, aside)
        return left, _USUAL_STACK if self._steady else right

    def _share_room(self, count: int) -> tuple[int, int]:
        """Cultists take cards every turn, so with them the pool keeps one row while it can."""
        fitting = int((self.pool_heading.width - 8) / max(count, 1) - POOL_GAP.x)
        if self._steady and fitting >= _LEAST_STEADY_CARD:
            return 1, min(fitting, _STEADY_CARD)
        return super()._share_room(count)

    def _least_band(self) -> float:
        return band_height(1, _STEADY_CARD) if self._steady else super()._least_band()

    def _lay_pool(self, cards: list[str]) -> None:
        """Beside a tall structure, it goes down the left side, with the deck at its foot."""
        free = self.rest.free
        height = free.height - _HEADING - _DECK_HEIGHT
        shapes = (
            (columns, width)
            for columns, width in _POOL_COLUMNS
            if len(cards) <= columns * ((height + 8) // (width / faces.ASPECT + POOL_GAP.y))
        )
        shape = next(shapes, None)
        if self._steady or shape is None or not self._is_tall(free):
            super()._lay_pool(cards)
            return
        columns, width = shape
        taken = columns * (width + POOL_GAP.x) + 6
        self.pool_heading = FRect(free.topleft, (max(taken, _HEADING_WIDTH), 16))
        self.pool = FRect(free.left + 12, free.top + _HEADING, taken - 20, height)
        self._lay_grid(cards, Vector2(self.pool.topleft), columns, width)
        self._lay_deck((free.left + 12, free.bottom - _DECK_HEIGHT))
        self.rest.free = free.move_to(x=free.x + taken, w=free.w - taken)

    def _is_tall(self, free: FRect) -> bool:
        """By its shape alone, so that the pool does not change sides as cards come and go."""
        under_pool = zoom_to_fit(self._structure, free.inflate(-_USUAL_STACK, -_USUAL_BAND))
        beside_pool = zoom_to_fit(self._structure, free.inflate(-_USUAL_STACK, -_HEADING))
        return beside_pool > under_pool * _WORTH_MOVING and under_pool < _LARGE_ENOUGH

    def pile_place(self, index: int, limit: int) -> Vector2:
        """The places of a long pile overlap, to fit the bar."""
        pitch = min(28.5, 200 / max(limit - 1, 1))
        return Vector2(self.status.left + 91 + pitch * index, self.top_bar.centery)
