"""Draws every seat's panel, with its cards as tiles that can be picked like any other card."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Generic, NamedTuple

from pygame import FRect

from game.ui import theme, tiles
from game.ui.spots import Spot
from game.ui.stills import Kept, Stills
from game.ui.widgets import Widgets
from scenes.table.animator import Animator
from scenes.table.board_painter import CARD_SPOT, card_of
from scenes.table.hotseat.seat_header import Header, TileLabel
from scenes.table.hotseat.seat_picture import Piece, SeatPicture, draw_ground
from scenes.table.hotseat.seating import Seating
from scenes.table.hotseat.tile_odds import odds_of, tells_all
from scenes.table.marks import Mark, Marks
from scenes.table.tableau import L, Seat
from scenes.table.tags import draw_tag_under

_UNMARKED = Mark()
_TAG_WIDTH, _TAG_HEIGHT = 160, 24


class LaidTiles(NamedTuple):
    pieces: list[Piece]
    spots: list[Spot]


def branch_of(structure: dict[str, Seat], card: str) -> list[str]:
    """A card, and all that hangs from it."""
    branch = [card]
    for master in branch:
        branch += [puppet for puppet, seat in structure.items() if seat.master == master]
    return branch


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
    laid: Kept[LaidTiles]

    def draw(self, headers: Sequence[Header], active: int, stills: Stills) -> None:
        canvas, lights = self.ui.canvas, self._lights_of_attack()
        pointed = card_of(self.ui.spots.hot)
        tag_room = self._room_for_tag(pointed)
        for seat, header in enumerate(headers):
            rect, colour = self.seating.panels[seat].rect, header.occupant.colour
            ground = partial(draw_ground, canvas, rect, colour)
            stills.show(canvas, (seat, "ground"), rect, colour, ground)
            picture = self._picture(seat, header, lights, tag_room, acting=seat == active)
            stills.show(canvas, seat, rect, picture, partial(picture.draw, canvas))
        if tag_room:
            mark = self.marks.cards[pointed]
            draw_tag_under(self.ui, tag_room.move_to(height=0), mark.tag, mark.halo, mark.defended)

    def _room_for_tag(self, card: str) -> FRect:
        """A tile too small for its odds and price tells them when pointed at or dragged over."""
        board, odds = self.animator.board, odds_of(self.marks.cards.get(card, _UNMARKED))
        if not (odds and board.is_tile(card)):
            return FRect()
        tile = board.layout.tiles[card]
        if tells_all(self.ui.canvas, tile, odds):
            return FRect()
        body = next(each.body for each in self.seating.panels if each.rect.contains(tile))
        room = FRect(0, 0, min(_TAG_WIDTH, body.width), _TAG_HEIGHT)
        return room.move_to(midtop=tile.midbottom).clamp(body)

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
        self, seat: int, header: Header, lights: dict[str, str], tag_room: FRect, *, acting: bool
    ) -> SeatPicture:
        """Registers the seat's spots as it goes."""
        board, panel = self.animator.board, self.seating.panels[seat]
        look = partial(self.animator.look_at, seat)
        words = panel.name.unionall([panel.score, panel.note])
        hot = self.ui.spots.add(Spot(f"seat.{seat}.panel", panel.rect, look, readout=True))
        hot |= self.ui.spots.add(Spot(f"seat.{seat}", words, look, header.tip, str(seat + 1)))
        occasion = (self._state_of_tiles(seat), header.labels, lights)
        pieces, spots = self.laid.get(seat, occasion, partial(self._lay, seat, header, lights))
        for spot in spots:
            self.ui.spots.add(spot)
        root = next(iter(board.tableau.structures[seat]), "")
        picked = hot or seat == board.tableau.focus
        illuminati = root and board.face(root).name
        tag_room = tag_room if panel.rect.colliderect(tag_room) else FRect()
        return SeatPicture(panel, header, illuminati, acting, picked, pieces, tag_room)

    def _state_of_tiles(self, seat: int) -> object:
        board, places, marks = self.animator.board, self.seating.tiles[seat], self.marks.cards
        each = [(marks.get(card), self.chips_on(card), self._is_tile(card)) for card in places]
        return places, each, board.tableau.version, board.leaving, self.ui.spots.keyboard

    def _is_tile(self, card: str) -> bool:
        board = self.animator.board
        return card != board.leaving and board.is_tile(card)

    def _lay(self, seat: int, header: Header, lights: dict[str, str]) -> LaidTiles:
        board, places = self.animator.board, self.seating.tiles[seat]
        structure, pieces, spots = board.tableau.structures[seat], [], []
        for card, rect in places.items():
            if card == board.leaving:
                continue
            label, mark = header.labels.get(card), _UNMARKED
            if board.is_tile(card):
                mark = self.marks.cards.get(card, _UNMARKED)
                spots.append(self._spot(card, rect, mark, label))
            if label and label.ghost and not mark.action:
                mark = mark._replace(dimmed=True)
            master = places.get(structure[card].master) if card in structure else None
            tile, light = self._tile(card, mark), lights.get(card, "")
            pieces.append(Piece(tile, rect, master, mark.halo, light, label, odds_of(mark)))
        return LaidTiles(pieces, spots)

    def _spot(self, card: str, rect: FRect, mark: Mark, label: TileLabel | None) -> Spot:
        default, inspect = mark.default and self.ui.spots.keyboard, partial(self.inspect, card)
        ailment = self.animator.board.tableau.about_ailment(card)
        tip = mark.tip or ailment or (label.tip if label else "")
        return Spot(CARD_SPOT + card, rect, mark.action, tip, "", default, inspect)

    def _tile(self, card: str, mark: Mark) -> tiles.Tile:
        """A target leaves its corners bare, for its odds."""
        face, is_target = self.animator.board.face(card), odds_of(mark) is not None
        ailment = self.animator.board.tableau.ailment(card)
        return tiles.Tile(
            face.emblem,
            face.colour,
            gilded=face.finish == "illuminati",
            power="" if is_target else tiles.power_of(face),
            chips=0 if is_target else self.chips_on(card),
            tokens=self.action_tokens,
            dimmed=mark.dimmed,
            badge=(ailment.icon, ailment.colour) if ailment else None,
        )
