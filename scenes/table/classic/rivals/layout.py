"""Where the seats and the face-down Specials lie."""

from pygame import FRect

from game.rules.core.structure import Cell
from scenes.table.classic.layout import ClassicLayout
from scenes.table.hotseat import notice, seating


class ClassicRivalsLayout(ClassicLayout):
    may_turn = True
    # Among rivals the pool grows long, and a duel that is short of room lies over it.
    widest_pool_cards = (132, 124, 112)

    def __init__(
        self, window: FRect, structures: list[list[Cell]], pool: list[str], *, with_notice: bool
    ) -> None:
        seats = len(structures)
        corner, wing = seating.corner_height(seats), seating.wing_width(seats)
        super().__init__(window, corner, pool, structures, wing)
        self.seating = seating.Seating([], [])
        self.notice = self.rest.bottom(notice.height(), 4).move(0, -4) if with_notice else FRect()
