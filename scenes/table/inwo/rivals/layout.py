"""Where the hand, the uncontrolled Groups and the cards beside a structure lie."""

from typing import NamedTuple

from pygame import FRect
from pygame.math import clamp

from game.ui import faces
from scenes.card_faces import card_box
from scenes.table.hotseat import notice, seating
from scenes.table.inwo.layout import HAND_WIDTH, SIDE_CARD, InwoLayout

# Under a row of targets, for their odds.
_TAG_ROOM = 21
_HELD_CARD, _ROW_CARD, _LEAST_IN_A_ROW = 138, 114, 104
# Where taller bars leave less than this, a duel needs the room more than the Groups in hand do.
_ROOMY_HEIGHT = 580
# Under the Plots, for how many are left in their deck.
_DECK_COUNT_ROOM = 18
_CHAIN_CARD = 156
_CHAIN_STEP = 52
MOST_LINKS = 5
# The band of a claim to win, and the room that it and a tag under it need above the heading.
_CLAIM_HEIGHT, _CLAIM_ROOM = 46, 42
_SHELF_CARD = 102
_SHELF_STEP = _SHELF_CARD + 8


class Piles(NamedTuple):
    plots: list[str]
    groups: list[str]
    uncontrolled: list[str]
    # What lies beside the structure, by the keys of their captions.
    stacks: dict[str, list[str]]
    # How many plays are waiting for answers.
    chain: int


class InwoRivalsLayout(InwoLayout):
    may_turn = True

    def __init__(
        self,
        window: FRect,
        seats: int,
        piles: Piles,
        *,
        with_notice: bool,
        with_promises: bool = False,
        with_claim: bool = False,
    ) -> None:
        super().__init__(window, seating.corner_height(seats), seating.wing_width(seats))
        self.seating = seating.Seating([], [])
        if with_promises:
            self.lay_promises()
        held = _HELD_CARD if self.rest.free.height >= _ROOMY_HEIGHT else _ROW_CARD
        self.rest.bottom(_TAG_ROOM, 0)
        self.dock = self.rest.bottom(held / faces.ASPECT, 8)
        self.dock_heading = self.rest.bottom(12, 4)
        self._lay_chain(min(piles.chain, MOST_LINKS))
        self.lowest_duel = 0 if self.chain else self.dock.bottom + _TAG_ROOM
        self._lay_row(piles.groups, self.dock)
        self.notice = self.rest.top(notice.height(), 8) if with_notice else FRect()

        free = self.rest.free
        self.hand = free.move_to(width=HAND_WIDTH, right=free.right)
        free.width -= HAND_WIDTH
        self._lay_plots(piles.plots, self.hand.move_to(h=self.hand.height - _DECK_COUNT_ROOM))
        stacks = {caption: cards for caption, cards in piles.stacks.items() if cards}
        # A structure is short of width sooner than of height, until other rows take that too.
        fits_shelf = sum(map(len, stacks.values())) * _SHELF_STEP < free.width - 8
        if stacks and fits_shelf and not (piles.uncontrolled or with_notice):
            self._lay_shelf(stacks)
        elif stacks:
            self._lay_stacks(stacks, free.move(-4, -8))
            self.rest.free = FRect(
                free.left + SIDE_CARD + 22, free.top, free.w - SIDE_CARD - 22, free.h
            )
        self.pool_heading = self.rest.top(12, 12) if piles.uncontrolled else FRect()
        if piles.uncontrolled:
            self._lay_row(
                piles.uncontrolled, self.rest.top(_ROW_CARD / faces.ASPECT, _TAG_ROOM + 4)
            )
        self.claim = self.rest.free.move_to(height=_CLAIM_HEIGHT).move(0, -4)
        if with_claim:
            self.rest.top(_CLAIM_ROOM, 0)
        self.lay_board(0, 0)

        self.plot_deck = card_box(self.hand.midbottom, 60)
        self.target_deck = card_box(self.dock.midright, 60)
        self.discards = FRect(self.status.centerx - 50, self.top_bar.top + 8, 100, 32)

    def _lay_chain(self, links: int) -> None:
        """At the end of the bottom row, where it takes nothing from the structure or a duel."""
        corner = (self.dock.right - 8, self.dock.bottom + _TAG_ROOM - 5)
        self.plot = card_box(corner, _CHAIN_CARD).move_to(bottomright=corner)
        self.chain = [self.plot.move(-_CHAIN_STEP * back, 0) for back in reversed(range(links))]
        if self.chain:
            self.dock.width = self.dock_heading.width = self.chain[0].left - 16 - self.dock.left

    def _lay_shelf(self, stacks: dict[str, list[str]]) -> None:
        """One row above the structure, with each stack's caption over its cards."""
        captions, row = self.rest.top(16, 8), self.rest.top(_SHELF_CARD / faces.ASPECT, 8)
        left = row.left + 8
        for caption, cards in stacks.items():
            self.captions.append((caption, (left + len(cards) * _SHELF_STEP / 2, captions.centery)))
            for card in cards:
                self.homes[card] = card_box((left + _SHELF_STEP / 2, row.centery), _SHELF_CARD)
                left += _SHELF_STEP

    def _lay_row(self, cards: list[str], row: FRect) -> None:
        """As tall as the row. Too many shrink, and then each covers the next one's emblem."""
        fitting = row.width / max(len(cards), 1) - 8
        width = int(clamp(fitting, _LEAST_IN_A_ROW, row.height * faces.ASPECT))
        step = min(width + 8, (row.width - 8 - width) / max(len(cards) - 1, 1))
        places = list(enumerate(cards))
        for index, card in places if step >= width else reversed(places):  # the last lies on top
            at = (row.left + 6 + width / 2 + index * step, row.centery)
            self.homes[card] = card_box(at, width)
