"""Where each part of the table lies. A mode lays out the rest of its own."""

from pygame import FRect

from game.rules.core.structure import Cell
from game.rules.core.verbs import DecisionKind
from game.ui import access, faces
from game.ui.canvas import Column, box_at

GUTTER = 22
STACK_CARD = 120
_MARGIN = 8
_SIDE_WIDTH = 304
_BAR_HEIGHT = 48
_RECAP_HEIGHT = 44
PROMISES_HEIGHT = 28


def cell_rect(cell: Cell) -> FRect:
    """In the world that the camera looks at."""
    card = faces.CARD
    return card.move(cell[0] * (card.width + GUTTER), -cell[1] * (card.height + GUTTER))


class Layout:
    # Whether a tall structure may be laid on its side.
    may_turn = False
    # Whether a card's arrows are called north, east, south and west.
    names_sides = False

    def __init__(self, window: FRect, status_height: float, wing_width: float = 0) -> None:
        self.top_bar = FRect(0, 0, window.width, 48)
        below = FRect(0, self.top_bar.bottom, window.width, window.height - self.top_bar.bottom)
        below = below.inflate(-2 * _MARGIN, -2 * _MARGIN + 2)

        side = Column(FRect(below.right - _SIDE_WIDTH, below.top, _SIDE_WIDTH, below.height))
        self.status = side.top(status_height)
        self.panel = side.free

        self.rest = Column(
            FRect(below.topleft, (below.width - _SIDE_WIDTH - _MARGIN, below.height))
        )
        # Larger words need a third line as well as taller ones.
        bar = self.bottom_bar = self.rest.bottom(access.room(_BAR_HEIGHT, 2), 2)
        instant = access.current().instant
        self.recap = self.rest.bottom(access.room(_RECAP_HEIGHT, 0.8), 2) if instant else FRect()
        self.tip_area = self.rest.free.copy()
        # The left end of the bottom bar, for what a mode counts there.
        self.gauge = box_at((bar.left + 82, bar.centery), (164, _BAR_HEIGHT))
        # Down the left side, for the seats of a game among rivals.
        self.wing = self.rest.free.move_to(width=wing_width, height=self.rest.free.height - 4)
        if wing_width:
            self.rest.free.left += wing_width + _MARGIN
            self.rest.free.width -= wing_width + _MARGIN
        # All between the wing, the bars and the side panels.
        self.middle = self.rest.free.copy()
        self.board = self.viewport = self.structure_heading = self.rest.free
        # How far the structure may spread beyond the viewport, where no other card lies.
        self.reach = FRect()
        # What else it must keep off there.
        self.fixtures: list[FRect] = []
        # The strip that tells the people at one screen who may look.
        self.notice = FRect()
        # How far down a duel may reach that has too little room above.
        self.lowest_duel = 0.0
        # The strip of open promises.
        self.promises = FRect()
        # Where each card lies that is in sight and not in the structure.
        self.homes: dict[str, FRect] = {}
        # Where each card lies that shows only as a tile in its seat's panel.
        self.tiles: dict[str, FRect] = {}
        # Where a question that was settled is offered again, on the thing that it is about.
        self.second_thoughts: dict[DecisionKind, FRect] = {}
        # The keys of captions, each with the point that it is centred on.
        self.captions: list[tuple[str, tuple[float, float]]] = []

    @property
    def structure_area(self) -> FRect:
        return self.reach or self.viewport

    def lay_promises(self) -> None:
        self.promises = self.rest.bottom(PROMISES_HEIGHT, 2).move(0, -2)

    def lay_board(self, left: float, right: float) -> None:
        """Give the structure all that is left, but for a margin on either side."""
        self.structure_heading = self.rest.top(12, 0)
        board = self.board = self.rest.free
        self.viewport = FRect(
            board.left + left, board.top, board.width - left - right, board.height
        )

    def lay_stack(
        self, caption: str, cards: list[str], area: FRect, width: float = STACK_CARD
    ) -> None:
        """Cards under a caption, from the top down, overlapping if they must."""
        if not cards:
            return
        height, top = width / faces.ASPECT, area.top + 28
        step = min(height + 8, (area.bottom - 6 - top - height) / max(len(cards) - 1, 1))
        self.captions.append((caption, (area.left + width / 2, top - 14)))
        for index, card in enumerate(cards):
            self.homes[card] = FRect(area.left, top + index * step, width, height)
