"""Draws every seat's panel, with its cards as tiles that can be picked like any other card."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Generic

from pygame import FRect

from game.storage.occupant import Occupant
from game.ui import art, theme, tiles
from game.ui.canvas import Canvas
from game.ui.spots import Spot
from game.ui.stills import Stills
from game.ui.widgets import Widgets
from scenes.table.animator import Animator
from scenes.table.board_painter import CARD_SPOT
from scenes.table.hotseat.seat_header import Header, TileLabel
from scenes.table.hotseat.seat_picture import Piece, SeatPicture
from scenes.table.hotseat.seating import Seating
from scenes.table.marks import Mark, Marks
from scenes.table.tableau import L, Seat
from scenes.table.tags import colour_of_odds

_UNMARKED = Mark()


def draw_plates(canvas: Canvas, seating: Seating, occupants: Sequence[Occupant]) -> None:
    """The part of each panel that never changes, in its seat's colour."""
    for panel, occupant in zip(seating.panels, occupants, strict=True):
        fill = tuple(art.shade(occupant.colour, theme.INK, depth) for depth in (0.87, 0.96))
        canvas.plate(panel.rect, fill, (art.shade(occupant.colour, theme.INK, 0.55),), 8)


def branch_of(structure: dict[str, Seat], card: str) -> list[str]:
    """A card, and all that hangs from it."""
    branch = [card]
    for master in branch:
        branch += [puppet for puppet, seat in structure.items() if seat.master == master]
    return branch


def odds_in(tag: str) -> str:
    """All of a tag that a tile has room for."""
    return next((word for word in reversed(tag.split()) if word.endswith("%")), "")


def _colour_of(odds: str, mark: Mark) -> str:
    """By the odds that would be left after a defence."""
    defended = mark.defended
    return colour_of_odds(int(odds[:-1]) if defended is None else round(100 * defended))


@dataclass(frozen=True)
class SeatPainter(Generic[L]):
    ui: Widgets
    animator: Animator[L]
    seating: Seating
    marks: Marks
    # What lies on a card, as far as the viewer may know; and whether that is tokens, not money.
    chips_on: Callable[[str], int]
    action_tokens: bool
    inspect: Callable[[str], object]

    def draw(self, headers: Sequence[Header], active: int, stills: Stills) -> None:
        canvas, lights = self.ui.canvas, self._lights_of_attack()
        for seat, header in enumerate(headers):
            picture = self._picture(seat, header, lights, acting=seat == active)
            stills.show(canvas, seat, picture.panel.rect, picture, partial(picture.draw, canvas))

    def _lights_of_attack(self) -> dict[str, str]:
        """The lead, the target, and the branch that would go with it."""
        tableau, sheet = self.animator.board.tableau, self.animator.sheet
        parties = (sheet.attacker, sheet.target) if sheet and tableau.contest else self.marks.beam
        if not parties:
            return {}
        lead, target = parties
        seat = tableau.seat_of(target)
        at_stake = [] if seat is None else branch_of(tableau.structures[seat], target)
        return dict.fromkeys(at_stake, theme.RED) | {lead: theme.GOLD}

    def _picture(
        self, seat: int, header: Header, lights: dict[str, str], *, acting: bool
    ) -> SeatPicture:
        """Registers the seat's spots as it goes."""
        board, panel, places = (
            self.animator.board,
            self.seating.panels[seat],
            self.seating.tiles[seat],
        )
        structure = board.tableau.structures[seat]
        look = partial(self.animator.look_at, seat)
        words = panel.name.unionall([panel.score, panel.illuminati])
        hot = self.ui.spots.add(Spot(f"seat.{seat}.panel", panel.rect, look, readout=True))
        hot |= self.ui.spots.add(Spot(f"seat.{seat}", words, look, header.tip, str(seat + 1)))
        pieces = []
        for card, rect in places.items():
            if card == board.leaving:
                continue
            label = header.labels.get(card)
            mark = self._offer(card, rect, label) if board.is_tile(card) else _UNMARKED
            if label and label.ghost and not mark.action:
                mark = mark._replace(dimmed=True)
            master = places.get(structure[card].master) if card in structure else None
            pieces.append(
                Piece(self._tile(card, mark), rect, master, mark.halo, lights.get(card, ""), label)
            )
        root = next(iter(structure), "")
        picked = hot or seat == board.tableau.focus
        return SeatPicture(panel, header, root and board.face(root).name, acting, picked, pieces)

    def _offer(self, card: str, rect: FRect, label: TileLabel | None) -> Mark:
        spots, mark = self.ui.spots, self.marks.cards.get(card, _UNMARKED)
        default, inspect = mark.default and spots.keyboard, partial(self.inspect, card)
        ailment = self.animator.board.tableau.ailment(card)
        tip = mark.tip or (ailment.word if ailment else "") or (label.tip if label else "")
        spots.add(Spot(CARD_SPOT + card, rect, mark.action, tip, "", default, inspect))
        return mark

    def _tile(self, card: str, mark: Mark) -> tiles.Tile:
        face, odds = self.animator.board.face(card), mark.tag and odds_in(mark.tag)
        ailment = self.animator.board.tableau.ailment(card)
        return tiles.Tile(
            face.emblem,
            face.colour,
            gilded=face.finish == "illuminati",
            figure=odds or tiles.power_of(face),
            figure_colour=_colour_of(odds, mark) if odds else theme.POWER,
            chips=self.chips_on(card),
            tokens=self.action_tokens,
            dimmed=mark.dimmed,
            badge=(ailment.icon, ailment.colour) if ailment else None,
            price=mark.price,
        )
