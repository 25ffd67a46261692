"""Draws one seat's panel from plain data, so that it can be kept until that changes."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.presentation.alarms import is_one_step_away
from game.ui import access, art, theme, tiles, tokens
from game.ui.canvas import Canvas
from scenes.table.hotseat.seat_header import Header, TileLabel, draw_header
from scenes.table.hotseat.seating import Panel
from scenes.table.hotseat.tile_odds import (
    TileOdds,
    draw_odds,
    draw_range,
    figure_top,
    has_room_for_digits,
    has_room_for_figure,
)

_OVERHANG = 4
# How far the words on a tile reach beyond it.
_WORDS_REACH = 6


class Piece(NamedTuple):
    tile: tiles.Tile
    rect: FRect
    # Where its master lies, if it has one.
    master: FRect | None
    halo: str
    # The colour of its part in an attack: it leads, or it is at stake.
    light: str
    label: TileLabel | None
    odds: TileOdds | None


def draw_ground(canvas: Canvas, rect: FRect, colour: str) -> None:
    fill = tuple(art.shade(colour, theme.INK, depth) for depth in (0.87, 0.96))
    canvas.plate(rect, fill, (art.shade(colour, theme.INK, 0.55),), 8)


class SeatPicture(NamedTuple):
    panel: Panel
    header: Header
    illuminati: str
    acting: bool
    # Whether it is pointed at, or shown in the middle.
    picked: bool
    pieces: Sequence[Piece]
    # Where the tag of a pointed tile will lie. The words on the tiles there make way.
    tag_room: FRect

    def draw(self, canvas: Canvas) -> None:
        rect, colour = self.panel.rect, self.header.occupant.colour
        if is_one_step_away(self.header.standing.nearest):
            canvas.outline(rect, theme.ALARM, 3)
        elif self.acting or self.picked:
            canvas.outline(rect, colour, 3 if self.acting else 1.5)
        self._draw_words(canvas)
        for piece in self.pieces:
            _draw_link(canvas, piece, theme.RED if piece.light == theme.RED else colour)
        for piece in self.pieces:  # before any tile, so that none lies over a neighbour
            _draw_halo(canvas, piece)
        for piece in self.pieces:
            _draw_tile(canvas, piece)
        for piece in self.pieces:
            reach = piece.rect.inflate(2 * _WORDS_REACH, 2 * _WORDS_REACH)
            under_tag = reach.colliderect(self.tag_room)
            if not under_tag:
                _draw_label(canvas, piece)
            if piece.odds:
                draw_odds(canvas, piece.rect, piece.odds, under_tag=under_tag)

    def _draw_words(self, canvas: Canvas) -> None:
        """Odds that the tiles have no room for take the place of the note."""
        panel, header = self.panel, self.header
        # A second goal matters more than a percent sign.
        is_told = has_room_for_digits if header.standing.also_met else has_room_for_figure
        untold = [p.odds for p in self.pieces if p.odds and not is_told(p.rect)]
        if panel.is_cramped and (untold or header.news):
            header = header._replace(counts=())
        note = header.news or (self.illuminati if panel.body and not panel.is_cramped else "")
        draw_header(canvas, panel, header, "" if untold else note, acting=self.acting)
        if untold:
            draw_range(canvas, panel.note, untold)


def _draw_link(canvas: Canvas, piece: Piece, colour: str) -> None:
    if piece.master:
        link = FRect(piece.rect.center, (0, 0)).union(FRect(piece.master.center, (0, 0)))
        thickness = max(piece.rect.width / 7, 3)
        canvas.fill(link.inflate(thickness, thickness), colour)


def _draw_halo(canvas: Canvas, piece: Piece) -> None:
    rect = piece.rect
    if piece.light:
        canvas.halo(rect, piece.light, 14)
        canvas.plate(rect.inflate(6, 6), (theme.INK,), (piece.light,), rect.width / 5, 2)
    elif piece.halo:
        canvas.halo(rect, piece.halo, 6 if has_room_for_figure(rect) else 3)


def _draw_label(canvas: Canvas, piece: Piece) -> None:
    if not (label := piece.label):
        return
    style = theme.LABEL.sized(13).tinted(theme.INK)
    place = FRect(0, 0, canvas.width_of(label.text, style) + 5, 13)
    if label.ghost:
        if place.width > piece.rect.width + _OVERHANG:  # its tip still tells
            return
        place.center = piece.rect.move(0, 2).midtop
    else:
        place.midleft = piece.rect.move(-5, 0).midleft
        if piece.odds and has_room_for_digits(piece.rect):
            place.bottom = min(place.bottom, figure_top(piece.rect))
    canvas.plate(place, (label.colour,), radius=4)
    canvas.text(label.text, style, place.center, "center")


def _draw_tile(canvas: Canvas, piece: Piece) -> None:
    rect, colour = piece.rect, piece.light or piece.halo[:7]
    canvas.blit(tiles.compose(piece.tile, canvas.px(rect.width), canvas.scale), rect.center)
    if access.current().colours and (sign := theme.SIGNS.get(colour)):
        side = canvas.px(max(rect.width * 0.4, 12))
        badge = tokens.badge(side, f"icons/{sign}", colour, theme.IVORY, theme.INK)
        canvas.blit(badge, rect.move(-2, 2).topright)
