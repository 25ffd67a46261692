"""The cards on the table: where each sprite belongs, and the camera on the structure."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from pygame import FRect, Vector2
from pygame.typing import Point

from game.rules.classic.cards import Pack
from game.rules.core.structure import SIDES, Cell, Side, neighbour, side_of_exit
from game.ui.camera import Camera
from game.ui.canvas import LEAST_SIZE, Canvas
from game.ui.faces import Face
from game.ui.motion import between
from game.ui.sprites import CardSprite
from scenes.card_faces import face_of
from scenes.table.layout import GUTTER, cell_rect, layout_for
from scenes.table.marks import Marks
from scenes.table.tableau import Seat, Tableau

# Composing a face costs a millisecond or two, so a frame takes on only a few.
_FACES_PER_FRAME = 1
_FREE_CELL_SHOWN = 0.45
_LEAST_FRAMED = ((-1, -1), (1, 1))


class ShownArrow(NamedTuple):
    side: Side
    cell: Cell
    free: bool
    linked: bool


class Board:
    def __init__(self, pack: Pack, tableau: Tableau) -> None:
        self.pack, self.tableau = pack, tableau
        self.camera = Camera()
        self.sprites: dict[str, CardSprite] = {}
        self.layout = layout_for(LEAST_SIZE, 0, 0, 0)
        # The dragged card first, then the puppets that it carries.
        self.carried: list[str] = []
        self._carry_offset = Vector2()
        # A card that an effect is taking away. It keeps its place, unseen, so that nothing shifts.
        self.leaving = ""
        self.arrows: dict[str, list[ShownArrow]] = {}
        self._extent = FRect()
        self._traced: dict[str, Seat] = {}
        self._faces = cache(self._face)

    @property
    def moving(self) -> bool:
        return self.camera.moving or any(sprite.moving for sprite in self.sprites.values())

    def update(self, seconds: float) -> None:
        self.camera.update(seconds)
        for sprite in self.sprites.values():
            sprite.update(seconds)

    def face(self, card: str) -> Face:
        return self._faces(card, self.tableau.owns(card), self.tableau.realigned.get(card))

    def _face(self, card: str, owned: bool, alignments: tuple[str, ...] | None) -> Face:
        return face_of(self.pack, card, owned=owned, alignments=alignments)

    def rect_of(self, card: str) -> FRect:
        sprite = self.sprites.get(card)
        return sprite.rect if sprite and sprite.rect else self.layout.deck

    def _trace_arrows(self) -> None:
        seats = self.tableau.seats
        if seats == self._traced:
            return
        self._traced = dict(seats)
        by_cell = {seat.cell: card for card, seat in seats.items()}
        self.arrows = {card: [] for card in seats}
        for card, seat in seats.items():
            turned = [side_of_exit(seat.facing, exit_) for exit_ in self.pack.cards[card].exits]
            for side in turned if seat.master else SIDES:
                cell = neighbour(seat.cell, side)
                other = by_cell.get(cell)
                linked = other is not None and seats[other].master == card
                self.arrows[card].append(ShownArrow(side, cell, free=other is None, linked=linked))
        self._extent = self._measure()

    def free_cells(self) -> Iterator[tuple[str, Cell]]:
        return ((card, a.cell) for card, arrows in self.arrows.items() for a in arrows if a.free)

    def place_of(self, cell: Cell) -> FRect:
        return self.camera.to_screen(cell_rect(cell))

    def pick_up(self, card: str, *, with_puppets: bool) -> None:
        self.carried, self._carry_offset = [card], Vector2()
        for master in self.carried if with_puppets else ():
            self.carried += [c for c, seat in self.tableau.seats.items() if seat.master == master]

    def carry(self, by: Point) -> None:
        self._carry_offset += by

    def put_down(self) -> float:
        """Let go, and say how far the card was carried."""
        self.carried = []
        return self._carry_offset.length()

    def arrange(self, canvas: Canvas, marks: Marks) -> None:
        """Give every card in sight a sprite, and every sprite its place."""
        tableau = self.tableau
        pool, hand, aside = (tableau.cards_in(zone) for zone in ("pool", "hand", "aside"))
        layout = self.layout = layout_for(canvas.rect.size, len(pool), len(hand), len(aside))
        self._trace_arrows()
        if not self.carried:
            self.camera.frame(self._subject(marks), layout.viewport)

        homes: dict[str, tuple[object, FRect]] = {
            card: (seat.cell, self.place_of(seat.cell)) for card, seat in tableau.seats.items()
        }
        for cards, places in ((pool, layout.pool), (aside, layout.aside), (hand, layout.hand)):
            homes |= {card: (tuple(rect), rect) for card, rect in zip(cards, places, strict=True)}
        homes.pop(self.leaving, None)
        self.sprites = {card: self.sprites.get(card) or CardSprite() for card in homes}

        budget = 0 if self.camera.moving else _FACES_PER_FRAME
        for card, (place, home) in homes.items():
            sprite, face, width = self.sprites[card], self.face(card), canvas.px(home.width)
            if card in self.carried:
                sprite.hold(home.move(self._carry_offset))
            else:
                sprite.follow(place, home)
            if sprite.needs_composing(face, width) and (budget > 0 or sprite.blank):
                sprite.compose(face, width)
                budget -= 1

    def _measure(self) -> FRect:
        """The cards, and enough of each free cell beside them to click on."""
        seats = self.tableau.seats
        cells = [seat.cell for seat in seats.values()]
        if len(cells) < len(SIDES):
            cells += _LEAST_FRAMED
        rects = [cell_rect(cell).inflate(GUTTER, GUTTER) for cell in cells]
        for card, cell in self.free_cells():
            rects.append(between(cell_rect(seats[card].cell), cell_rect(cell), _FREE_CELL_SHOWN))
        return rects[0].unionall(rects)

    def _subject(self, marks: Marks) -> FRect:
        slots = marks.slots if marks.frame_slots else []
        return self._extent.unionall(
            [cell_rect(slot.cell).inflate(GUTTER, GUTTER) for slot in slots]
        )
