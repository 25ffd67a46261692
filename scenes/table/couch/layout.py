"""Where the seats, the tug of war and the face-down Specials lie."""

from pygame import FRect

from scenes.table.classic.layout import ClassicLayout

_TUG_HEIGHT = 132
_ROW_HEIGHTS = ((4, 30), (6, 26), (8, 22))


class CouchLayout(ClassicLayout):
    def __init__(self, window: FRect, seats: int, pool: list[str], *, contest: bool) -> None:
        self.seat_height = next(height for most, height in _ROW_HEIGHTS if seats <= most)
        super().__init__(window, seats * self.seat_height + 12, pool)
        self.tug = self.rest.bottom(_TUG_HEIGHT, 4) if contest else FRect()
        self.tug.move_ip(0, -3)
