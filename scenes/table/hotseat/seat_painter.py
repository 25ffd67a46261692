"""Draws every seat's panel, with its cards as tiles that can be picked like any other card."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Generic

from pygame import FRect

from game.storage.occupant import Occupant
from game.ui import access, art, theme, tiles, tokens
from game.ui.canvas import Canvas
from game.ui.spots import Spot
from game.ui.widgets import Widgets
from scenes.table.animator import Animator
from scenes.table.board_painter import CARD_SPOT
from scenes.table.hotseat.seat_header import Header, draw_header, is_one_step_away
from scenes.table.hotseat.seating import Seating
from scenes.table.marks import Mark, Marks
from scenes.table.tableau import L, Seat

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

    def draw(self, headers: Sequence[Header], active: int) -> None:
        lights = self._lights_of_attack()
        for seat, header in enumerate(headers):
            self._draw_panel(seat, header, acting=seat == active)
            self._draw_links(seat, header.occupant.colour, lights)
            self._draw_tiles(seat, lights)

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

    def _draw_panel(self, seat: int, header: Header, *, acting: bool) -> None:
        canvas, board, panel = self.ui.canvas, self.animator.board, self.seating.panels[seat]
        rect, colour = panel.rect, header.occupant.colour
        look = partial(self.animator.look_at, seat)
        words = panel.name.unionall([panel.score, panel.illuminati])
        hot = self.ui.spots.add(Spot(f"seat.{seat}", words, look, header.tip, str(seat + 1)))
        if is_one_step_away(header.standing):
            canvas.outline(rect, theme.ALARM, 3)
        elif acting or hot or seat == board.tableau.focus:
            canvas.outline(rect, colour, 3 if acting else 1.5)
        root = next(iter(board.tableau.structures[seat]), "")
        draw_header(canvas, panel, header, root and board.face(root).name, acting=acting)

    def _draw_links(self, seat: int, colour: str, lights: dict[str, str]) -> None:
        places = self.seating.tiles[seat]
        for card, place in self.animator.board.tableau.structures[seat].items():
            if place.master in places and card in places:
                here, there = places[card], places[place.master]
                link = FRect(here.center, (0, 0)).union(FRect(there.center, (0, 0)))
                thickness = max(here.width / 7, 3)
                at_stake = lights.get(place.master) == theme.RED
                self.ui.canvas.fill(
                    link.inflate(thickness, thickness), theme.RED if at_stake else colour
                )

    def _draw_tiles(self, seat: int, lights: dict[str, str]) -> None:
        """Halos first, so that none lies over a neighbour."""
        canvas, board, places = self.ui.canvas, self.animator.board, self.seating.tiles[seat]
        live = {card for card in places if card in board.sprites and board.is_tile(card)}
        marks = {card: self.marks.cards.get(card, _UNMARKED) for card in live}
        for card, rect in places.items():
            if halo := lights.get(card) or marks.get(card, _UNMARKED).halo:
                canvas.halo(rect, halo, 8)
                if card in lights:
                    canvas.plate(rect.inflate(6, 6), (halo,), radius=rect.width / 5)
        for card, rect in places.items():
            if card in live:
                self._add_spot(card, rect, marks[card])
            if card != board.leaving:
                self._draw_tile(card, rect, marks.get(card, _UNMARKED))

    def _add_spot(self, card: str, rect: FRect, mark: Mark) -> None:
        spots = self.ui.spots
        default, inspect = mark.default and spots.keyboard, partial(self.inspect, card)
        spots.add(Spot(CARD_SPOT + card, rect, mark.action, mark.tip, "", default, inspect))

    def _draw_tile(self, card: str, rect: FRect, mark: Mark) -> None:
        canvas, face, odds = self.ui.canvas, self.animator.board.face(card), odds_in(mark.tag)
        tile = tiles.Tile(
            face.emblem,
            face.colour,
            gilded=face.finish == "illuminati",
            figure=odds or tiles.power_of(face),
            figure_colour=(mark.halo[:7] or theme.MUTED) if odds else theme.POWER,
            chips=self.chips_on(card),
            tokens=self.action_tokens,
            dimmed=mark.dimmed,
        )
        canvas.blit(tiles.compose(tile, canvas.px(rect.width), canvas.scale), rect.center)
        if access.current().colours and (sign := theme.SIGNS.get(mark.halo[:7])):
            side = canvas.px(max(rect.width * 0.4, 12))
            badge = tokens.badge(side, f"icons/{sign}", mark.halo[:7], theme.IVORY, theme.INK)
            canvas.blit(badge, rect.move(-2, 2).topright)
