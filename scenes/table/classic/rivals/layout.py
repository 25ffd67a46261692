"""Where the seats and the face-down Specials lie."""

from pygame import FRect

from scenes.table.classic.layout import ClassicLayout
from scenes.table.hotseat import notice, seating


class ClassicRivalsLayout(ClassicLayout):
    def __init__(self, window: FRect, seats: int, pool: list[str], *, with_notice: bool) -> None:
        super().__init__(window, seating.corner_height(seats), pool, seating.wing_width(seats))
        self.seating = seating.Seating([], [])
        self.notice = self.rest.bottom(notice.height(), 4).move(0, -4) if with_notice else FRect()
