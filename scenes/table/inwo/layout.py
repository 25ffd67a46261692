"""The places that both INWO tables have: stacks on the left, and the Plots in hand on the right."""

from pygame import FRect
from pygame.math import clamp

from game.ui import faces
from scenes.table.layout import Layout

SIDE_CARD = 108
HAND_WIDTH = 152
# The least and the greatest width of a Plot in hand.
_PLOT_WIDTHS = (106, 140)
_PLOT_GAP = 4
_CAPTION_HEIGHT = 22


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

    def _lay_plots(self, cards: list[str], column: FRect) -> None:
        """One under another. Too many shrink, and then overlap so that each name still shows."""
        room, gaps = column.height - _CAPTION_HEIGHT, max(len(cards) - 1, 0)
        fitting = (room - gaps * _PLOT_GAP) / (gaps + 1) * faces.ASPECT
        width = int(clamp(fitting, *_PLOT_WIDTHS))
        height = width / faces.ASPECT
        step = min(height + _PLOT_GAP, (room - height) / max(gaps, 1))
        top = column.bottom - (room + height + gaps * step) / 2
        self.hand_caption = (column.centerx, top - _CAPTION_HEIGHT / 2 - 2)
        for index, card in enumerate(cards):
            self.homes[card] = FRect(column.centerx - width / 2, top + index * step, width, height)
