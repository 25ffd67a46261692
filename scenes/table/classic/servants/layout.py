"""Where the Servants' threat and their pile lie."""

from pygame import FRect, Vector2

from scenes.table.classic.layout import ClassicLayout

_THREAT_HEIGHT = 146


class ServantsLayout(ClassicLayout):
    # The Servants' die names the sides.
    may_turn = False

    def __init__(self, window: FRect, pool: list[str], hand: list[str], aside: list[str]) -> None:
        super().__init__(window, _THREAT_HEIGHT, pool)
        self.lay_structure(hand, aside)

    def pile_place(self, index: int, limit: int) -> Vector2:
        """The places of a long pile overlap, to fit the bar."""
        pitch = min(28.5, 200 / max(limit - 1, 1))
        return Vector2(self.status.left + 91 + pitch * index, self.top_bar.centery)
