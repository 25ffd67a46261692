"""The cards on the table: where each sprite belongs, and the camera on the structure."""

from typing import Generic, NamedTuple

from pygame import FRect, Vector2
from pygame.typing import Point

from game.rules.core.structure import SIDES, Cell, Side, neighbour, side_of_exit
from game.ui import access
from game.ui.camera import Camera
from game.ui.canvas import LEAST_SIZE, Canvas
from game.ui.face_parts import Face
from game.ui.faces import CARD
from game.ui.sprites import CardSprite
from scenes.card_faces import card_box
from scenes.table import framing
from scenes.table.marks import Marks, Slot
from scenes.table.tableau import L, Tableau

# Composing a face costs a millisecond or two, so a frame takes on only a few.
_FACES_PER_FRAME = 1
# Wide enough for its name to be read.
_BURNING_TILE = 130


class ShownArrow(NamedTuple):
    side: Side
    cell: Cell
    free: bool
    linked: bool


class Board(Generic[L]):
    def __init__(self, tableau: Tableau[L]) -> None:
        self.tableau = tableau
        self.camera = Camera()
        self.sprites: dict[str, CardSprite] = {}
        self.layout = tableau.lay_out(FRect((0, 0), LEAST_SIZE))
        self._laid_out_for: object = None
        self._bounds = FRect((0, 0), LEAST_SIZE)
        # The height that the table leaves free at the foot of the window, as for a coach.
        self.footer = 0.0
        # The dragged card first, then the puppets that it carries.
        self.carried: list[str] = []
        self._carry_offset = Vector2()
        # Over a target or a space, they go back to their places, so that it can be seen.
        self.aiming = False
        # The card whose chip is being dragged, and where the chip is.
        self.carried_chip: tuple[str, Vector2] | None = None
        # A card that an effect is taking away. It keeps its place, unseen, so that nothing shifts.
        self.leaving = ""
        self.arrows: dict[str, list[ShownArrow]] = {}
        # The cells in which a Group could be put now.
        self.offered: list[Cell] = []
        self._cells: list[Cell] = []
        # Whether a tall structure lies on its side, with north to the right.
        self.turned = False
        # Whether a card shows an outdated face, until a frame has time to compose it.
        self._outdated = False

    @property
    def moving(self) -> bool:
        return (
            self.camera.moving
            or self._outdated
            or any(
                sprite.travelling if self.is_tile(card) else sprite.moving
                for card, sprite in self.sprites.items()
            )
        )

    def is_tile(self, card: str) -> bool:
        """Whether its seat's panel draws it. On its way there it is still a card."""
        if card not in self.layout.tiles or card in self.carried:
            return False
        sprite = self.sprites[card]
        return sprite.blank or not sprite.travelling

    def update(self, seconds: float) -> None:
        self.camera.update(seconds)
        for sprite in self.sprites.values():
            sprite.update(seconds)

    def turn_away(self) -> None:
        """Another structure has come into view, which the camera frames afresh."""
        self.camera, self.turned = Camera(), False
        self.put_down()

    def face(self, card: str) -> Face:
        return self.tableau.portrait(card).face

    def rect_of(self, card: str, otherwise: FRect) -> FRect:
        sprite = self.sprites.get(card)
        return sprite.rect if sprite and sprite.rect else otherwise

    def pyre_of(self, card: str, otherwise: FRect) -> FRect:
        """A card burns at its owner's place, and not where the duel has left it."""
        if tile := self.layout.tiles.get(card):
            return card_box(tile.center, _BURNING_TILE).clamp(self._bounds)
        return self.home_of(card) or otherwise

    def _trace_arrows(self) -> None:
        seats = self.tableau.seats
        by_cell = {seat.cell: card for card, seat in seats.items()}
        self.arrows = {card: [] for card in seats}
        for card, seat in seats.items():
            turned = [
                side_of_exit(seat.facing, exit_) for exit_ in self.tableau.portrait(card).exits
            ]
            # A puppet that needs no arrow is shown joined to its master all the same.
            turned += (
                s.facing for s in seats.values() if s.master == card and s.facing not in turned
            )
            for side in turned if seat.master else SIDES:
                cell = neighbour(seat.cell, side)
                other = by_cell.get(cell)
                linked = other is not None and seats[other].master == card
                self.arrows[card].append(ShownArrow(side, cell, free=other is None, linked=linked))
        self._cells = [seat.cell for seat in seats.values()]
        layout = self.layout
        if layout.may_turn:
            self.turned = framing.is_better_turned(self._cells, layout.viewport, turned=self.turned)

    def slots_in_view(self, marks: Marks) -> list[Slot]:
        """None of them while another seat's structure is shown."""
        return [slot for slot in marks.slots if slot.arrow.master in self.tableau.seats]

    def place_of(self, cell: Cell) -> FRect:
        return self.camera.to_screen(framing.rect_of(cell, turned=self.turned))

    @property
    def window(self) -> FRect:
        """Where the structure shows. Moved by hand, it keeps off the cards at the sides."""
        return self.layout.structure_area if self.camera.automatic else self.layout.viewport

    def home_of(self, card: str) -> FRect | None:
        if seat := self.tableau.seats.get(card):
            return self.place_of(seat.cell)
        return self.layout.homes.get(card)

    def shown(self, side: Side) -> Side:
        """The way that an arrow points on screen."""
        return side_of_exit(side, "right") if self.turned else side

    def pick_up(self, card: str, *, with_puppets: bool) -> None:
        self.carried, self._carry_offset = [card], Vector2()
        for master in self.carried if with_puppets else ():
            self.carried += [c for c, seat in self.tableau.seats.items() if seat.master == master]

    def carry(self, by: Point) -> None:
        self._carry_offset += by
        if self.carried_chip:
            self.carried_chip[1].update(self.carried_chip[1] + by)

    def pick_up_chip(self, card: str, at: Point) -> None:
        self.carried_chip, self._carry_offset = (card, Vector2(at)), Vector2()

    @property
    def carrying(self) -> bool:
        return bool(self.carried or self.carried_chip)

    def put_down(self) -> float:
        """Let go, and say how far the card or the chip was carried."""
        self.carried, self.carried_chip, self.aiming = [], None, False
        return self._carry_offset.length()

    def arrange(self, canvas: Canvas, marks: Marks) -> None:
        """Give every card in sight a sprite, and every sprite its place."""
        tableau = self.tableau
        window = canvas.rect.move_to(height=canvas.rect.height - self.footer)
        occasion = (window.size, tableau.version, access.current())
        if anew := self._laid_out_for != occasion:
            self._laid_out_for, self.layout = occasion, tableau.lay_out(window)
            self._bounds = window
            self._trace_arrows()
        layout = self.layout
        self.offered = [slot.cell for slot in self.slots_in_view(marks)]
        if not self.carried:
            self._frame(marks)

        homes: dict[str, tuple[object, FRect]] = {
            card: ((seat.cell, self.turned), self.place_of(seat.cell))
            for card, seat in tableau.seats.items()
        }
        homes |= {card: (tuple(home), home) for card, home in layout.homes.items()}
        homes |= {card: ("tile", rect) for card, rect in layout.tiles.items()}
        homes.pop(self.leaving, None)
        self.sprites = {card: self.sprites.get(card) or CardSprite() for card in homes}

        budget = 0 if anew or self.camera.moving else _FACES_PER_FRAME
        self._outdated = False
        for card, (place, home) in homes.items():
            if card in layout.tiles and card not in self.carried:
                self.sprites[card].follow(place, home)
                if budget > 0 and self.sprites[card].blank:  # ready for the move to the middle
                    self.sprites[card].compose(self.face(card), canvas.px(CARD.width))
                    budget -= 1
                continue
            sprite, face, width = self.sprites[card], self.face(card), canvas.px(home.width)
            if card in self.carried and not self.aiming:
                sprite.hold(home.move(self._carry_offset))
            else:
                sprite.follow(place, home)
            if not sprite.needs_composing(face, width):
                continue
            if budget > 0 or sprite.blank:
                sprite.compose(face, width)
                budget -= 1
            else:
                self._outdated = True

    def _frame(self, marks: Marks) -> None:
        offered = self.offered if marks.frame_slots else []
        hinted = [marks.hinted] if marks.hinted else []
        cells, turned = [*self._cells, *offered, *hinted], self.turned
        room = framing.room_for(cells, self.layout, turned=turned)
        self.camera.frame(framing.extent(cells, turned=turned), room)
