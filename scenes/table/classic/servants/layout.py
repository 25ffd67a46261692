"""Where the Servants' threat and their pile lie."""

from pygame import FRect, Vector2

from scenes.table.classic.layout import ClassicLayout

_THREAT_HEIGHT = 146


class ServantsLayout(ClassicLayout):
    def __init__(self, window: FRect, pool: list[str], hand: list[str], aside: list[str]) -> None:
        super().__init__(window, _THREAT_HEIGHT, pool)
        self.lay_structure(hand, aside)

    def pile_place(self, index: int) -> Vector2:
        return Vector2(self.status.left + 91 + 28.5 * index, self.top_bar.centery)
