"""Where each part of the duel lies. The cards take the height that the terms leave."""

from typing import NamedTuple

from pygame import FRect

from game.ui import access, faces
from game.ui.canvas import Column, box_at, split
from game.ui.sprites import LIFT
from scenes.card_faces import card_box
from scenes.table.duel.tally import Side
from scenes.table.layout import Layout
from scenes.table.tags import TAG_RISE

_ROOMY_ARENA = (740, 440)
_LEAST_HEIGHT = 370
_WIDEST = 940
_MIDDLE_WIDTH = 186
_MIDDLE_HEIGHT = 290
_ROOM_FOR_TERMS = 140
_CARD_WIDTHS = (126, 306)
_BENCH_CARD = 108
_BENCH_GAP = 14
# Above each card on the bench, so that its tag clears the sums even when the card is lifted.
_TAG_ROOM = TAG_RISE + LIFT + 1
_NAME_HEIGHT = 28
_ROWS_KEPT = 3
TERM_HEIGHT = 23
STAKES_LINE = 24


def arena_of(table: Layout) -> FRect:
    """Over the structure. If that is cramped, over what lies around it as well."""
    view, whole = table.viewport, table.middle
    left, top = view.left, table.structure_heading.top - 3
    if view.width < _ROOMY_ARENA[0]:
        left = whole.left
    if view.bottom - top < _ROOMY_ARENA[1]:
        is_under_notice = table.notice and table.notice.top < view.top
        top = table.notice.bottom + 4 if is_under_notice else whole.top
    bottom = view.bottom
    if bottom - top < _LEAST_HEIGHT:
        bottom = max(bottom, table.lowest_duel)
    return FRect(left, top, view.right - left, bottom - 2 - top)


def left_in_sight(rect: FRect, area: FRect) -> FRect:
    """The largest part of something that lies partly under the duel."""
    if not rect.colliderect(area):
        return rect
    parts = (
        rect.move_to(height=max(area.top - rect.top, 0)),
        rect.move_to(width=max(area.left - rect.left, 0)),
        FRect(rect.left, area.bottom, rect.width, max(rect.bottom - area.bottom, 0)),
        FRect(area.right, rect.top, max(rect.right - area.right, 0), rect.height),
    )
    return max(parts, key=lambda part: part.width * part.height)


def inner_width(area: FRect) -> float:
    return min(area.width - 28, _WIDEST)


class Corner(NamedTuple):
    name: FRect
    card: FRect
    terms: FRect


class DuelLayout:
    def __init__(
        self, area: FRect, rows: int, benched: int, *, steps: bool, stakes: int = 1
    ) -> None:
        """`stakes` is the number of lines that they take."""
        self.area = area
        self.peek = FRect(area.right - 8 - 84, area.top + 8, 84, 30)
        column = Column(box_at(area.center, (inner_width(area), area.height - 14)))
        self.title = column.top(34, 0).inflate(-2 * self.peek.width, 0)
        self.stakes = column.top(stakes * STAKES_LINE + 4, 2)
        self.steps = (
            box_at(column.top(20, 2).center, (min(column.free.width, 460), 20))
            if steps
            else FRect()
        )
        self.bench = self._lay_bench(column, benched)
        between = min(column.free.width * 0.27, _MIDDLE_WIDTH)
        wing = (column.free.width - between) / 2
        left, middle, right = split(column.free, wing, between, wing, gap=10)
        listed = max(rows, _ROWS_KEPT) * access.room(TERM_HEIGHT, 0.6)
        tallest = left.height - _NAME_HEIGHT - 10 - listed
        least, most = _CARD_WIDTHS
        # In steps, so that one more term seldom resizes the cards.
        width = max(min(tallest * faces.ASPECT, left.width, most) // 18 * 18, least)
        # Room is kept for a few more terms, so that the cards stand still as aid comes and goes.
        spare = tallest - width / faces.ASPECT + listed - max(listed, _ROOM_FOR_TERMS)
        drop = max(min(spare, middle.height - _MIDDLE_HEIGHT), 0) / 2
        left, self.middle, right = (
            FRect(part.left, part.top + drop, part.width, part.height - drop)
            for part in (left, middle, right)
        )
        self.corners: dict[Side, Corner] = {
            "attack": _corner(left, width),
            "defence": _corner(right, width),
        }

    def lend_bench_to_terms(self) -> None:
        """An empty bench keeps its place, so that the cards stand still, but terms may use it."""
        for corner in self.corners.values() if self.bench else ():
            corner.terms.height = self.bench[0].bottom - corner.terms.top

    @property
    def in_use(self) -> list[FRect]:
        """Where the cards, the odds and the dice are, or are about to be."""
        corners = [corner.name.union(corner.card) for corner in self.corners.values()]
        head = self.title.union(self.stakes)
        return [head, self.middle.move_to(height=min(self.middle.h, _MIDDLE_HEIGHT)), *corners]

    def _lay_bench(self, column: Column, count: int) -> list[FRect]:
        """A crowded bench has smaller cards, which overlap if they must."""
        if not count:
            return []
        room = column.free.width
        width = max(min(room / count - _BENCH_GAP, _BENCH_CARD) // 6 * 6, 72)
        step = min(width + _BENCH_GAP, (room - width) / max(count - 1, 1))
        row = column.bottom(width / faces.ASPECT, _TAG_ROOM)
        offsets = (index - (count - 1) / 2 for index in range(count))
        return [card_box((row.centerx + step * offset, row.centery), width) for offset in offsets]


def _corner(rect: FRect, card_width: float) -> Corner:
    column = Column(rect)
    name = column.top(_NAME_HEIGHT, 4)
    card = card_box(column.top(card_width / faces.ASPECT, 8).center, card_width)
    width = min(rect.width, max(card_width, access.room(250)))
    return Corner(name, card, box_at(column.free.center, (width, column.free.height)))
