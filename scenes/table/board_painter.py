"""Draws the board: cards with their arrows, chips and marks, and the places to put one."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from pygame import FRect

from game.content.text import say
from game.ui import access, art, faces, theme, tokens
from game.ui.canvas import Canvas
from game.ui.effects import draw_beam
from game.ui.spots import Spot
from game.ui.widgets import Widgets
from scenes.card_faces import DEAD_ARROW, draw_arrow, draw_printed_arrows
from scenes.table.board import Board
from scenes.table.ghosts import Ghosts
from scenes.table.layout import GUTTER
from scenes.table.marks import Mark, Marks
from scenes.table.tags import draw_tag

CARD_SPOT = "card:"
CHIP_SPOT = "chip:"
TAG_SPOT = "tag:"
_UNMARKED = Mark()
_SIGN = 20


def card_of(spot: Spot | None) -> str:
    """The card that a spot is, or is the chip or the tag of."""
    parts = (CARD_SPOT, CHIP_SPOT, TAG_SPOT)
    return spot.key.partition(":")[2] if spot and spot.key.startswith(parts) else ""


def draw_heading(canvas: Canvas, text: str, row: FRect) -> None:
    # Its capitals are low, so larger words may stand a little proud of the row.
    label = canvas.label(text, theme.SECTION, row.inflate(-12, 6))
    canvas.rule(label.right + 10, row.right - 4, row.centery)


@dataclass(frozen=True)
class BoardPainter:
    ui: Widgets
    board: Board[Any]
    marks: Marks
    # Draws a mode's chips and signs on a card, given the left end of its tag.
    ornament: Callable[[Widgets, str, FRect, float, Marks], None]
    inspect: Callable[[str], object]
    # What something else will be drawn over, so that the cards there need not be.
    covered: FRect

    def draw(self) -> None:
        canvas, board = self.ui.canvas, self.board
        seats, viewport = board.tableau.seats, board.window
        sprites = {
            card: each
            for card, each in board.sprites.items()
            if not (board.is_tile(card) or self.covered.contains(each.rect))
        }
        airborne = [card for card in sprites if sprites[card].travelling or card in board.carried]
        seated = [card for card in sprites if card in seats and card not in airborne]
        loose = [card for card in sprites if card not in seats and card not in airborne]
        self._draw_captions()
        if self.covered:  # so that no tag is put there
            canvas.lettered.append(self.covered)
        window = viewport.inflate(0, 16) if board.camera.automatic else viewport
        with canvas.clipped(window):
            self._draw_left_behind()
            self._draw_cards(seated, viewport)
        self._draw_cards(loose, canvas.rect)
        if not board.carried:
            self._draw_beam()
        with canvas.clipped(window.inflate(16, 0)):
            Ghosts(self.ui, board, self.marks).draw()
        with canvas.clipped(canvas.rect if board.camera.automatic else window):
            self._draw_tokens(seated)
        self._draw_tokens(loose)
        if board.carried:
            self._draw_beam()
        self._draw_cards(airborne, canvas.rect)
        self._draw_tokens(airborne)

    def _draw_captions(self) -> None:
        canvas, layout = self.ui.canvas, self.board.layout
        for key, at in layout.captions:
            canvas.text(say(key), theme.SECTION, at, "center")

    def _draw_beam(self) -> None:
        """The line of the attack in hand, or from a dragged card's place to the pointer."""
        board, spots = self.board, self.ui.spots
        if board.carried and spots.pointer and (start := board.home_of(board.carried[0])):
            colour = theme.RED if board.aiming and card_of(spots.hot) else theme.LIGHT_GOLD
            draw_beam(self.ui.canvas, start, FRect(spots.pointer, (0, 0)), colour)
        elif self.marks.beam and all(card in board.sprites for card in self.marks.beam):
            attacker, target = (board.sprites[card].rect for card in self.marks.beam)
            draw_beam(self.ui.canvas, attacker, target, theme.RED)

    def _draw_left_behind(self) -> None:
        """A puppet travels with its dragged master, but its place still takes chips."""
        board = self.board
        for card in board.carried[1:]:
            if action := self.marks.cards.get(card, _UNMARKED).on_drop:
                label = say("table.zone.send_to", card=board.face(card).name)
                rect = board.place_of(board.tableau.seats[card].cell)
                self._draw_space(Spot(CARD_SPOT + card, rect, action), label, theme.GOLD)

    def _draw_space(self, spot: Spot, label: str, colour: str) -> None:
        canvas, rect = self.ui.canvas, spot.rect
        depth = 0.45 if self.ui.spots.add(spot) else 0.7
        canvas.plate(rect, (art.shade(colour, theme.INK, depth) + "D8",), (colour,), 6, 1.5)
        canvas.block(label, theme.LABEL.sized(14), rect.inflate(-10, -2), centred=True)

    def _draw_cards(self, cards: list[str], visible: FRect) -> None:
        """Faces first, so that no card hides a neighbour's arrows."""
        for card in cards:
            self._draw_face(card, visible)
        for card in cards:  # the one under the pointer rises from a hand or a stack
            if card not in self.board.tableau.seats and self.board.sprites[card].lifted:
                mark = self.marks.cards.get(card, _UNMARKED)
                self.board.sprites[card].draw(self.ui.canvas, dimmed=mark.dimmed)
        for card in cards:
            if self.ui.spots.keyboard and self.ui.spots.is_hot(CARD_SPOT + card):
                self.ui.focus_ring(self.board.sprites[card].shown)
            self._draw_arrows(card)

    def _draw_face(self, card: str, visible: FRect) -> None:
        sprite, mark = self.board.sprites[card], self.marks.cards.get(card, _UNMARKED)
        spots = self.ui.spots
        sprite.lifted = card in self.board.carried
        if not sprite.lifted and (rect := sprite.rect.clip(visible)):
            # Enter picks a card only once the player can see that it has the focus.
            default, inspect = mark.default and spots.keyboard, partial(self.inspect, card)
            key = CARD_SPOT + card
            sprite.lifted = spots.add(
                Spot(key, rect, mark.action, mark.tip, "", default, inspect, own_ring=True)
            )
        sprite.draw(self.ui.canvas, halo=mark.halo, dimmed=mark.dimmed)

    def _draw_arrows(self, card: str) -> None:
        canvas, board = self.ui.canvas, self.board
        sprite, seats = board.sprites[card], board.tableau.seats
        if sprite.travelling:
            return
        if card not in seats:
            draw_printed_arrows(canvas, board.tableau.portrait(card).exits, sprite.shown, 16)
            return
        length = round(GUTTER * board.camera.zoom)
        offered = {
            slot.arrow.side
            for slot in self.board.slots_in_view(self.marks)
            if slot.arrow.master == card
        }
        for arrow, _, free, linked in board.arrows[card]:
            side = board.shown(arrow)
            if arrow in offered:
                draw_arrow(canvas, sprite.rect, side, length, theme.GREEN)
            elif free or linked:
                draw_arrow(canvas, sprite.rect, side, length, theme.GOLD, link=linked)
            else:
                draw_arrow(canvas, sprite.rect, side, round(length * 0.6), DEAD_ARROW)

    def _draw_tokens(self, cards: list[str]) -> None:
        """Cards with a tag come last, so that it can keep clear of the others' signs."""
        for card in sorted(cards, key=lambda card: bool(self.marks.cards.get(card, _UNMARKED).tag)):
            self._draw_tokens_on(card)

    def _draw_tokens_on(self, card: str) -> None:
        rect, mark = self.board.sprites[card].shown, self.marks.cards.get(card, _UNMARKED)
        right = rect.right + 4
        if access.current().colours and (sign := theme.SIGNS.get(mark.halo[:7])):
            side, colour = self.ui.canvas.px(_SIGN), mark.halo[:7]
            badge = tokens.badge(side, f"icons/{sign}", colour, theme.IVORY, theme.INK)
            y = rect.top - 2 if card in self.board.tableau.seats else rect.top + 6
            self.ui.canvas.blit(badge, (rect.left + max(rect.width / 4, _SIGN + 8), y))
        if mark.tag:
            # Somebody could hinder nearly any attack, so only an owner's defence is allowed for.
            defended = mark.defended if card in self.board.tableau.seats else None
            tag = draw_tag(self.ui, rect, mark.tag, mark.halo or theme.MUTED, defended)
            let_tag_pick(self.ui, card, tag)
            right = tag.left - 2 if tag.top < rect.top else right
        self.ornament(self.ui, card, rect, right, self.marks)


def let_tag_pick(ui: Widgets, card: str, tag: FRect) -> None:
    """A tag that stands beside its card does what the card does."""
    spot = ui.spots.find(CARD_SPOT + card)
    if spot and spot.action and not spot.rect.collidepoint(tag.center):
        ui.spots.add(Spot(TAG_SPOT + card, tag, spot.action, readout=True))


def tag_on_emblem(ui: Widgets, card: FRect, text: str, colour: str, row: int = 0) -> None:
    """Beside the name, under the chip."""
    at = (card.left + card.width * faces.NAME_LEFT / faces.CARD.width, card.top + 28 + 20 * row)
    ui.tag(at, text, colour, "midright")


def chip_size(card: FRect) -> int:
    if card.width > 110:
        return 30
    return 24 if card.width > 70 else 16
