"""Where the seats, the tug of war and the face-down Specials lie."""

from pygame import FRect

from scenes.table.classic.layout import ClassicLayout
from scenes.table.hotseat import notice, seating

_TUG_HEIGHT = 132


class ClassicRivalsLayout(ClassicLayout):
    def __init__(
        self, window: FRect, seats: int, pool: list[str], *, contest: bool, with_notice: bool
    ) -> None:
        super().__init__(window, seating.corner_height(seats), pool, seating.wing_width(seats))
        self.seating = seating.Seating([], [])
        self.tug = self.rest.bottom(_TUG_HEIGHT, 4) if contest else FRect()
        self.tug.move_ip(0, -3)
        self.notice = FRect()
        if with_notice and contest and self.recap:  # a third strip would leave the board no room
            self.notice, self.recap = self.recap, FRect()
        elif with_notice:
            self.notice = self.rest.bottom(notice.height(), 4).move(0, -4)
