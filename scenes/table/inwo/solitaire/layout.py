"""Where the two decks, the cards turned up, the hand, Resources and New World Orders lie."""

from typing import NamedTuple

from pygame import FRect

from game.rules.inwo.cards import COLOURS, Colour
from game.ui import faces
from game.ui.canvas import box_at
from scenes.card_faces import card_box
from scenes.table.inwo.layout import HAND_WIDTH, SIDE_CARD, InwoLayout

GOAL_ROW = 40
_DECK_WIDTH = 66
_TURNED_WIDTH = 144
# Of each card where two Plots and two Targets turn up.
_PAIRED_WIDTH = 122
_PAIRED_DECK_WIDTH = 46
_ORDER_WIDTH = 111
_ORDERS_HEADING = 190


class Piles(NamedTuple):
    turned: list[str]
    targets: list[str]
    orders: dict[Colour, str]
    hand: list[str]
    # The stacks on the left, by the keys of their captions.
    stacks: dict[str, list[str]]
    goals: int
    cards_a_turn: int = 1
    preview: bool = False


class SolitaireLayout(InwoLayout):
    may_turn = True

    def __init__(self, window: FRect, piles: Piles) -> None:
        super().__init__(window, 10 + GOAL_ROW * piles.goals)
        self.headings = self.rest.top(16, 8)
        strip = self.rest.top(_TURNED_WIDTH / faces.ASPECT, 22)
        self._lay_strip(strip, piles)
        bar = self.top_bar
        self.kills, self.discards = (
            FRect(self.status.left + 155 * index, bar.top + 8, 149, 32) for index in range(2)
        )
        stacks = {caption: cards for caption, cards in piles.stacks.items() if cards}
        self.lay_board(SIDE_CARD + 22 if stacks else 0, HAND_WIDTH)
        self.reach = self.board
        self._lay_stacks(stacks, self.board)
        self.hand = FRect(self.viewport.right, self.board.top, HAND_WIDTH, self.board.height)
        self._lay_plots(piles.hand, self.hand.inflate(0, -8))
        self.fixtures.append(box_at(self.hand_caption, (self.hand.width, 44)))

    def _lay_strip(self, strip: FRect, piles: Piles) -> None:
        y, places = strip.centery, range(piles.cards_a_turn)
        width = _TURNED_WIDTH if piles.cards_a_turn == 1 else _PAIRED_WIDTH
        deck = _DECK_WIDTH if piles.cards_a_turn == 1 else _PAIRED_DECK_WIDTH
        self.plot_deck = card_box((strip.left + 4 + deck / 2, y - 12), deck)
        self.plot = card_box((self.plot_deck.right + 10 + width / 2, y), width)
        self.plot_places = [self.plot.move((width + 8) * place, 0) for place in places]
        self.target_deck = self.plot_deck.move_to(left=self.plot_places[-1].right + 24)
        self.target = self.plot.move_to(left=self.target_deck.right + 20)
        self.target_places = [self.target.move((width + 18) * place, 0) for place in places]
        for index, card in enumerate(piles.turned):
            place = min(index, places[-1])
            self.homes[card] = self.plot_places[place].move(
                7 * (index - place), 5 * (index - place)
            )
        orders = [piles.orders[colour] for colour in COLOURS if colour in piles.orders]
        taken_from = self._lay_orders(orders, strip)
        self.coming_places: list[FRect] = []
        if piles.preview:
            share = (strip.right - self.target_places[-1].right - 12) / len(places) - 16
            coming = min(max(share, _ORDER_WIDTH), _TURNED_WIDTH)
            last = card_box((strip.right - 10 - coming / 2, y), coming)
            self.coming_places = [last.move(-(last.w + 16) * n, 0) for n in reversed(places)]
            taken_from = self.coming_places[0].left
        self._lay_targets(piles.targets, taken_from)

    def _lay_orders(self, orders: list[str], strip: FRect) -> float:
        """From the right, overlapping if they must. Returns their left edge."""
        free_from = self.target_places[-1].right + 18
        left = max(strip.right - len(orders) * (_ORDER_WIDTH + 6), free_from)
        step = (strip.right - left - _ORDER_WIDTH - 6) / max(len(orders) - 1, 1)
        for index, card in enumerate(orders):
            at = (left + (_ORDER_WIDTH + 6) / 2 + index * step, strip.centery)
            self.homes[card] = card_box(at, _ORDER_WIDTH)
        named_from = min(left, strip.right - _ORDERS_HEADING) if orders else strip.right
        self.orders_heading = self.headings.move_to(x=named_from, w=strip.right - named_from)
        return left

    def _lay_targets(self, targets: list[str], right: float) -> None:
        first, room = self.target, right - 18 - self.target.left
        width = first.width if len(targets) * (first.width + 18) <= room + 19 else 116
        step = min(width + 18, (room - width) / max(len(targets) - 1, 1))
        for index, card in enumerate(targets):
            self.homes[card] = card_box(
                (first.left + width / 2 + index * step, first.centery), width
            )
