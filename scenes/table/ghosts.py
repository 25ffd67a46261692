"""The ghost of a card in each space that is on offer, with its arrows and what the space means."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Any

from pygame import FRect, Surface

from game.content.text import say
from game.presentation.space_words import Note
from game.rules.core.structure import Cell, Node, neighbour
from game.ui import faces, theme
from game.ui.canvas import Column, split
from game.ui.face_parts import Face
from game.ui.picture_cache import cached
from game.ui.spots import Spot
from game.ui.widgets import Widgets
from scenes.card_faces import draw_arrow
from scenes.table.board import Board
from scenes.table.layout import GUTTER
from scenes.table.marks import Marks, Slot
from scenes.table.tags import draw_tag

_PLAIN, _HOT = 130, 215
_NOTE, _NOTE_ROW = theme.LABEL.sized(14), 15
_LEAST_TO_PICK, _LEAST_FOR_A_FACE = 26, 80


@cached
def _faded(face: Face, width: int, opacity: int) -> Surface:
    image = faces.front(face, width).copy()
    image.set_alpha(opacity)
    return image


@dataclass(frozen=True)
class Ghosts:
    """Spaces that are asked about are drawn in full. Any other is an outline until pointed at."""

    ui: Widgets
    board: Board[Any]
    marks: Marks

    def draw(self) -> None:
        by_cell: dict[Cell, list[Slot]] = defaultdict(list)
        for slot in self.board.slots_in_view(self.marks):
            by_cell[slot.cell].append(slot)
        hot = next((s for s in self.board.slots_in_view(self.marks) if self._is_hot(s)), None)
        # The puppets of the ghost under the pointer take the place of other ghosts.
        haunted = {node.cell for _, node in hot.space.branch[1:]} if hot else set()
        for cell, slots in by_cell.items():
            slots.sort(key=lambda slot: slot.space.rank)
            if self.board.carried:  # a drop is not aimed finely enough to tell masters apart
                del slots[1:]
            strips = self._offer(cell, slots)
            if strips and cell not in haunted:
                self._draw_cell(slots, strips[0].unionall(strips))
        if hot:
            for card, node in hot.space.branch[1:]:
                self._draw_face(card, self.board.place_of(node.cell), _PLAIN)
            for card, node in hot.space.branch:
                self._draw_arrows(hot, card, node)

    def _is_hot(self, slot: Slot) -> bool:
        return self.ui.spots.is_hot(slot.key)

    def _room_for(self, ghost: FRect) -> FRect:
        """It keeps off the cards at the sides."""
        beside = list(self.board.layout.homes.values())
        beside += self.board.layout.fixtures
        return self.board.window if ghost.collidelist(beside) < 0 else self.board.layout.viewport

    def _offer(self, cell: Cell, slots: list[Slot]) -> list[FRect]:
        """Arrows that point at one cell share it, a strip each. At the edge, the gutter counts."""
        spots, whole = self.ui.spots, self.board.place_of(cell)
        viewport = self._room_for(whole)
        if min(whole.clip(viewport).size) < _LEAST_TO_PICK:
            gutters = 1.8 * GUTTER * self.board.camera.zoom
            whole = whole.inflate(gutters, gutters)
        if not (seen := whole.clip(viewport)):
            return []
        strips = self._share(seen, slots)
        for slot, strip in zip(slots, strips, strict=True):
            spots.add(Spot(slot.key, strip, slot.action, slot.tip, own_ring=True))
            if slot.default and spots.keyboard and self.marks.frame_slots and not spots.foremost:
                spots.foremost = slot.key
        return strips

    def _share(self, room: FRect, slots: list[Slot]) -> list[FRect]:
        """Each arrow gets the part nearest its master. The best, which is first, has the middle."""
        masters = [self._master_of(slot).center for slot in slots]
        in_order = sorted(masters, key=lambda at: (at[1], at[0]))
        shares = [len(slots) if master == masters[0] else 1 for master in in_order]
        if len({y for _, y in masters}) == 1:
            parts = split(room, *shares, gap=0)
        else:
            column = Column(room)
            parts = [column.top(room.height * share / sum(shares), 0) for share in shares]
        return [parts[in_order.index(master)] for master in masters]

    def _master_of(self, slot: Slot) -> FRect:
        return self.board.place_of(self.board.tableau.seats[slot.arrow.master].cell)

    def _draw_cell(self, slots: list[Slot], seen: FRect) -> None:
        """One ghost, however many arrows share it. At an edge it shrinks, so as to be whole."""
        canvas, asked = self.ui.canvas, self.marks.frame_slots
        shown = next(filter(self._is_hot, slots), slots[0])
        hot, rect = self._is_hot(shown), self.board.place_of(shown.cell)
        card, node = shown.space.branch[0]
        whole, loud = self._room_for(rect).inflate(2, 2).contains(rect), asked or hot
        if not whole:
            rect = rect.fit(seen.clip(rect) if min(seen.clip(rect).size) > _LEAST_TO_PICK else seen)
        colour = theme.LIGHT_GOLD if shown.best and asked else theme.GREEN
        edge = colour if loud else colour + "70"
        if loud and (whole or rect.width >= _LEAST_FOR_A_FACE):
            self._draw_face(card, rect, _HOT if hot else _PLAIN)
        else:
            canvas.icon("icons/plus", min(rect.height - 8, 22), rect.center, edge)
        canvas.plate(rect, ("#00000000",), (edge,), 6, 2 if loud else 1)
        if hot:
            self._draw_link(shown)
        if hot and self.ui.spots.keyboard:
            self.ui.focus_ring(rect)
        if loud and whole:
            all_told = self._draw_notes(shown.notes, rect, rect.height * 0.5)
            if all_told and asked and hot and len(slots) == 1:
                self.ui.spots.told = shown.key
        if asked and not any(map(self._is_hot, self.marks.slots)):
            self._draw_arrows(shown, card, node)
        if asked and shown.best:
            draw_tag(self.ui, rect, say("spaces.best"), theme.LIGHT_GOLD)

    def _draw_link(self, slot: Slot) -> None:
        """From the master that it would have."""
        side, length = self.board.shown(slot.arrow.side), round(GUTTER * self.board.camera.zoom)
        draw_arrow(self.ui.canvas, self._master_of(slot), side, length, theme.GREEN, link=True)

    def _draw_face(self, card: str, rect: FRect, opacity: int) -> None:
        """Not while the camera glides, as each frame would need it at another size."""
        canvas = self.ui.canvas
        if not self.board.camera.moving:
            ghost = _faded(self.board.face(card), canvas.px(rect.width), opacity)
            with canvas.clipped(self._room_for(rect)):
                canvas.blit(ghost, rect.center)

    def _draw_arrows(self, slot: Slot, card: str, node: Node) -> None:
        """Green where it could take a puppet, red where it would point at a card."""
        board, branch = self.board, slot.space.branch
        moving = {member for member, _ in branch} | set(slot.space.displaces)
        taken = {seat.cell for key, seat in board.tableau.seats.items() if key not in moving}
        taken |= {each.cell for _, each in branch}
        links = {each.facing for _, each in branch if each.master == card}
        rect, length = board.place_of(node.cell), round(GUTTER * board.camera.zoom)
        for side in node.arrows:
            dead = side not in links and neighbour(node.cell, side) in taken
            colour = theme.RED if dead else theme.GREEN
            draw_arrow(self.ui.canvas, rect, board.shown(side), length, colour, link=side in links)

    def _draw_notes(self, notes: tuple[Note, ...], rect: FRect, headroom: float) -> bool:
        """As many as fit, at its foot. False if some are left to its tip."""
        canvas, width = self.ui.canvas, rect.width - 10
        rows = max(int((rect.height - headroom) / _NOTE_ROW), 1)
        lines: list[Note] = []
        all_told = True
        for note in notes:
            wrapped = canvas.wrap(note.text, _NOTE, width)
            if len(lines) + len(wrapped) <= rows:
                lines += [note._replace(text=line) for line in wrapped]
            else:
                all_told = False
        box = FRect(0, 0, rect.width - 4, _NOTE_ROW * len(lines) + 3)
        box.midbottom = (rect.centerx, rect.bottom - 2)
        canvas.plate(box, (theme.INK + "E8",), radius=4)
        for row, (text, colour) in enumerate(lines):
            at = (box.centerx, box.top + 0.5 + (row + 0.5) * _NOTE_ROW)
            canvas.text(text, _NOTE.tinted(colour), at, "center", width)
        return all_told
