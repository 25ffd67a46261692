"""The places that both INWO tables have: stacks on the left, and a fan of Plots on the right."""

from pygame import FRect

from game.ui import faces
from scenes.card_faces import card_box
from scenes.table.layout import FAN_CARD, Home, Layout

SIDE_CARD = 108
_FAN_STEP = 84
_FAN_TILT = 7


class InwoLayout(Layout):
    # Where cards come from and go to, and where one that is played lies.
    plot_deck: FRect
    target_deck: FRect
    discards: FRect
    plot: FRect
    hand: FRect

    def _lay_stacks(self, stacks: dict[str, list[str]], column: FRect) -> None:
        """Each has its caption and one whole card; the other cards share what is left."""
        height, top = SIDE_CARD / faces.ASPECT, column.top + 10
        others = sum(len(cards) - 1 for cards in stacks.values())
        step = min((column.height - 10 - len(stacks) * (height + 34)) / max(others, 1), height + 8)
        for caption, cards in stacks.items():
            area = FRect(column.left + 10, top, SIDE_CARD, height + 34 + step * (len(cards) - 1))
            self.lay_stack(caption, cards, area, SIDE_CARD)
            top = area.bottom

    def _lay_fan(self, cards: list[str]) -> None:
        step = min(_FAN_STEP, (self.hand.height - 140) / max(len(cards) - 1, 1))
        for index, card in enumerate(cards):
            spread = index - (len(cards) - 1) / 2
            tilt = min(_FAN_TILT, 28 / len(cards)) * spread
            at = (self.hand.centerx - 4 + 0.06 * tilt**2, self.hand.centery + 8 + spread * step)
            self.homes[card] = Home(card_box(at, FAN_CARD.x), tilt)
        self.hand_caption = (
            self.hand.centerx,
            self.hand.centery - max(len(cards) - 1, 0) * step / 2 - 56,
        )
