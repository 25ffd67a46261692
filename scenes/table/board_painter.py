"""Draws the board: cards with their arrows, chips and marks, and the places to put one."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.content.text import say
from game.rules.core.structure import Cell
from game.ui import theme, tokens
from game.ui.canvas import box_at
from game.ui.effects import draw_beam
from game.ui.spots import Spot
from game.ui.widgets import Widgets
from scenes.card_faces import draw_arrow, draw_printed_arrows
from scenes.table.board import Board
from scenes.table.layout import GUTTER
from scenes.table.marks import Mark, Marks, Slot

CARD_SPOT = "card:"
_UNMARKED = Mark()


@dataclass(frozen=True)
class BoardPainter:
    ui: Widgets
    board: Board
    marks: Marks
    # The faces of the Servants' die that would hit each Group.
    threatened: Mapping[str, Sequence[int]]
    inspect: Callable[[str], object]

    def draw(self) -> None:
        canvas, board = self.ui.canvas, self.board
        sprites, seats, viewport = board.sprites, board.tableau.seats, board.layout.viewport
        airborne = [card for card in sprites if sprites[card].travelling or card in board.carried]
        seated = [card for card in seats if card not in airborne]
        loose = [card for card in sprites if card not in seats and card not in airborne]
        self._draw_headings()
        window = viewport.inflate(0, 16) if board.camera.automatic else viewport
        with canvas.clipped(window):
            self._draw_vacancies()
            self._draw_cards(seated, viewport)
        self._draw_cards(loose, canvas.rect)
        if self.marks.beam and all(card in sprites for card in self.marks.beam):
            attacker, target = self.marks.beam
            draw_beam(canvas, sprites[attacker].rect, sprites[target].rect, theme.RED)
        with canvas.clipped(window.inflate(16, 0)):
            self._draw_tokens(seated)
            self._draw_slots()
        self._draw_tokens(loose)
        self._draw_cards(airborne, canvas.rect)
        self._draw_tokens(airborne)

    def _draw_headings(self) -> None:
        canvas, layout = self.ui.canvas, self.board.layout
        for name, row in (("pool", layout.pool_heading), ("structure", layout.structure_heading)):
            label = canvas.text(
                say(f"table.zone.{name}"), theme.SECTION, (row.left + 6, row.centery)
            )
            canvas.rule(label.right + 10, row.right - 4, row.centery)
        for name, places in (("hand", layout.hand), ("aside", layout.aside)):
            if places:
                at = (places[0].centerx, places[0].top - 14)
                canvas.text(say(f"table.zone.{name}"), theme.SECTION, at, "center")
        if not layout.pool:
            at = (layout.pool_heading.centerx, layout.pool_heading.bottom + 52)
            canvas.text(say("table.zone.empty_pool"), theme.QUIP.sized(18), at, "center")

    def _draw_vacancies(self) -> None:
        if self.board.camera.moving:
            return
        canvas, viewport = self.ui.canvas, self.board.layout.viewport
        offered = {slot.cell for slot in self.marks.slots}
        for cell in dict.fromkeys(cell for _, cell in self.board.free_cells()):
            rect = self.board.place_of(cell)
            if cell not in offered and viewport.contains(rect):
                canvas.plate(rect, ("#00000024",), (theme.GOLD + "58",))
                vacancy = theme.CAPTION.tinted("#6F8780")
                canvas.text(say("table.zone.vacancy"), vacancy, rect.center, "center", rect.width)

    def _draw_slots(self) -> None:
        """Arrows that point at one cell share it, a strip each."""
        sharing = Counter(slot.cell for slot in self.marks.slots)
        drawn: Counter[Cell] = Counter()
        for slot in self.marks.slots:
            whole = self.board.place_of(slot.cell).clip(self.board.layout.viewport)
            height = whole.height / sharing[slot.cell]
            if whole:
                self._draw_slot(
                    slot, FRect(whole.x, whole.y + drawn[slot.cell] * height, whole.w, height - 1)
                )
            drawn[slot.cell] += 1

    def _draw_slot(self, slot: Slot, rect: FRect) -> None:
        canvas = self.ui.canvas
        key = f"slot:{slot.arrow.master}:{slot.arrow.side}"
        hot = self.ui.spots.add(Spot(key, rect, slot.action, default=slot.default))
        canvas.plate(rect, ("#3F8F6BE0",) if hot else ("#1F5A45C0",), (theme.GREEN,), 6, 1.5)
        style, inner = theme.LABEL.sized(14), rect.inflate(-8, 0)
        height = canvas.height_of(slot.label, style, inner.width)
        if height <= rect.height:
            canvas.paragraph(
                slot.label, style, box_at(rect.center, (inner.width, height)), centred=True
            )
        else:
            canvas.text(slot.label, style, rect.center, "center", inner.width)

    def _draw_cards(self, cards: list[str], visible: FRect) -> None:
        """Faces first, so that no card hides a neighbour's arrows."""
        for card in cards:
            self._draw_face(card, visible)
        for card in cards:
            self._draw_arrows(card)

    def _draw_face(self, card: str, visible: FRect) -> None:
        sprite, mark = self.board.sprites[card], self.marks.cards.get(card, _UNMARKED)
        sprite.lifted = card in self.board.carried
        if not sprite.lifted and (rect := sprite.rect.clip(visible)):
            inspect = partial(self.inspect, card)
            spot = Spot(
                CARD_SPOT + card, rect, mark.action, mark.tip, default=mark.default, inspect=inspect
            )
            sprite.lifted = self.ui.spots.add(spot)
        sprite.draw(self.ui.canvas, halo=mark.halo, dimmed=mark.dimmed)

    def _draw_arrows(self, card: str) -> None:
        canvas, board = self.ui.canvas, self.board
        sprite, seats = board.sprites[card], board.tableau.seats
        if sprite.travelling:
            return
        if card not in seats:
            draw_printed_arrows(canvas, board.pack.cards[card], sprite.shown, 16)
            return
        length = round(GUTTER * board.camera.zoom)
        offered = {slot.arrow.side for slot in self.marks.slots if slot.arrow.master == card}
        for side, _, free, linked in board.arrows[card]:
            if side in offered:
                draw_arrow(canvas, sprite.rect, side, length, theme.GREEN)
            else:
                colour = theme.GOLD if free or linked else "#4A5553"
                draw_arrow(canvas, sprite.rect, side, length, colour, link=linked)

    def _draw_tokens(self, cards: list[str]) -> None:
        for card in cards:
            self._draw_tokens_on(card)

    def _draw_tokens_on(self, card: str) -> None:
        canvas, rect = self.ui.canvas, self.board.sprites[card].shown
        if money := self.board.tableau.money.get(card):
            canvas.blit(tokens.chip(canvas.px(30), money), (rect.left + 3, rect.top + 4))
        mark = self.marks.cards.get(card, _UNMARKED)
        if mark.tag:
            self.ui.tag(
                (rect.right + 5, rect.top - 2), mark.tag, mark.halo or theme.MUTED, "midright"
            )
            return
        for index, face in enumerate(reversed(self.threatened.get(card, ()))):
            die = tokens.die(canvas.px(17), face, "#B5222C", "#FFFFFF")
            canvas.blit(die, (rect.right - 6 - 19 * index, rect.top - 3))
