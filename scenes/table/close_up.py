"""The card that is pointed at or focused, enlarged where it lies, with its text and arrows.

It has no spot of its own, so the pointer passes through it to whatever lies beneath.
"""

from typing import Any

from pygame import FRect

from game.presentation.portraits.portrait import Portrait
from game.ui import access, faces, theme
from game.ui.canvas import Canvas, Column
from game.ui.spots import Spot, Spots
from game.ui.widgets import Widgets
from scenes import card_faces, trait_key
from scenes.table import tags
from scenes.table.board import Board
from scenes.table.board_painter import CARD_SPOT, card_of
from scenes.table.marks import Mark, Marks

# Long enough that passing over a card leaves its neighbours in sight.
_POINTER_DELAY, _FOCUS_DELAY = 0.25, 0.6
# The face is composed this long before it shows, so that its text has a frame to itself.
_COMPOSED_AHEAD = 0.1
_CARD_WIDTH, _LEAST_GROWTH = 232, 1.1
_ARROW = 22
_TEXT_WIDTH, _TEXT_SIZES, _PADDING = 250, (15, 13, 11), 11

_Blocks = list[tuple[str, theme.Style]]


class CloseUp:
    def __init__(self, board: Board[Any], spots: Spots) -> None:
        self._board, self._spots = board, spots
        self._card, self._wait = "", 0.0
        # Where the enlarged card and its text were last drawn.
        self.rects: list[FRect] = []

    @property
    def card(self) -> str:
        """The one that is enlarged now."""
        return "" if self.waiting else self._card

    @property
    def waiting(self) -> bool:
        return bool(self._card) and self._wait > 0

    def update(self, seconds: float) -> None:
        self._wait -= seconds

    def show_at_once(self, card: str) -> None:
        self._card, self._wait = card, 0

    def draw(self, ui: Widgets, marks: Marks, *, wanted: bool) -> None:
        spot = self._pointed() if wanted else None
        if card_of(spot) != self._card:
            self._card = card_of(spot)
            self._wait = _FOCUS_DELAY if self._spots.keyboard else _POINTER_DELAY
        self.rects = []
        if self._board.aiming and ui.spots.hot:
            ui.spots.told = ui.spots.hot.key  # its tip would cover its odds
        if spot:
            ui.spots.told = spot.key
            if not self.waiting:
                self._draw_enlarged(ui, spot, marks.cards.get(self._card, Mark()))
            elif self._wait < _COMPOSED_AHEAD:
                faces.front(self._board.face(self._card), ui.canvas.px(_width_over(spot)))

    def _pointed(self) -> Spot | None:
        spots = self._spots
        spot = spots.find(spots.hot.key) if spots.hot else None
        if spots.resting or self._board.carrying:
            return None
        return spot if spot and spot.key.startswith(CARD_SPOT) else None

    def _draw_enlarged(self, ui: Widgets, spot: Spot, mark: Mark) -> None:
        canvas, portrait = ui.canvas, self._board.tableau.portrait(self._card)
        area = self._board.layout.tip_area
        if not area.collidepoint(spot.rect.center):
            area = canvas.rect
        card = card_faces.card_box(spot.rect.center, _width_over(spot))
        card.clamp_ip(area.inflate(-_ARROW, -44))
        self.rects = [card]
        canvas.halo(card.move(0, 5), "#000000E0", 22)
        if mark.halo:
            canvas.halo(card, mark.halo)
        card_faces.draw_face(canvas, portrait.face, card)
        if ui.spots.keyboard:
            ui.focus_ring(card)
        self._draw_arrows(canvas, portrait, card)
        if mark.tag:
            defended = (
                mark.defended if self._board.tableau.seat_of(self._card) is not None else None
            )
            tags.draw_tag_under(ui, card, mark.tag, mark.halo or theme.MUTED, defended)
        if portrait.traits or _blocks(portrait, spot.tip, _TEXT_SIZES[0]):
            self._draw_text(ui, card, area.inflate(-4, -4), portrait, spot.tip)

    def _draw_arrows(self, canvas: Canvas, portrait: Portrait, card: FRect) -> None:
        if self._card not in self._board.arrows:
            card_faces.draw_printed_arrows(canvas, portrait.exits, card, _ARROW)
        for side, _, free, linked in self._board.arrows.get(self._card, ()):
            colour = theme.GOLD if free or linked else card_faces.DEAD_ARROW
            card_faces.draw_arrow(
                canvas, card, self._board.shown(side), _ARROW, colour, link=linked
            )

    def _draw_text(
        self, ui: Widgets, card: FRect, area: FRect, portrait: Portrait, tip: str
    ) -> None:
        canvas, width = ui.canvas, access.room(_TEXT_WIDTH, 0.5)
        for size in _TEXT_SIZES:
            blocks = _blocks(portrait, tip, size)
            height = sum(canvas.height_of(text, style, width) + 6 for text, style in blocks) - 6
            height += trait_key.height_of(canvas, portrait, size + 1, width)
            if height + 2 * _PADDING <= area.height:
                break
        box = FRect(0, 0, width + 2 * _PADDING, height + 2 * _PADDING)
        box = self._place_beside(card, box, area)
        self.rects.append(box)
        canvas.plate(box, theme.PANEL, (theme.GOLD, theme.DARK_GOLD), 8)
        column = Column(box.inflate(-2 * _PADDING, -2 * _PADDING))
        trait_key.draw(ui, column, portrait, size + 1, passing=True)
        for text, style in blocks:
            ui.paragraph(column, text, style)

    def _place_beside(self, card: FRect, box: FRect, area: FRect) -> FRect:
        """On the side where it hides the least of what can be picked."""
        whole = card.inflate(_ARROW + 8, 2 * _ARROW + 4)
        sides = (
            box.move_to(topleft=(whole.right, card.top)),
            box.move_to(topright=(whole.left, card.top)),
            box.move_to(midtop=whole.midbottom),
            box.move_to(midbottom=whole.midtop),
        )
        pickable = [spot.rect for spot in self._spots.all if spot.pickable]

        def harm(place: FRect) -> tuple[bool, float]:
            hidden = [place.clip(rect) for rect in pickable]
            return place.colliderect(whole.inflate(-6, -6)), sum(r.w * r.h for r in hidden)

        return min((side.clamp(area) for side in sides), key=harm)


def _width_over(spot: Spot) -> int:
    return round(max(_CARD_WIDTH, spot.rect.width * _LEAST_GROWTH))


def _blocks(portrait: Portrait, tip: str, size: int) -> _Blocks:
    told = [(tip, theme.Style("strong", size, theme.LIGHT_GOLD))] if tip else []
    return [*card_faces.text_blocks(portrait, size), *told]
