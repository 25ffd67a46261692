"""A headline off the wire, laid for a moment on a bare part of the table."""

from itertools import product
from typing import Any

from pygame import FRect

from game.content.headlines import Headline
from game.content.text import say
from game.ui import access, theme
from game.ui.canvas import Canvas, Column, box_at
from game.ui.effects import Effect
from scenes.table.board import Board

_SECONDS = 6.0
# The camera reframes the structure first.
_DELAY = 0.5
_UNROLLING = 0.18
_WIDTHS = (310, 220, 520, 160)
_PADDING = (20, 12)
# Room for a card's chips, tags and arrows.
_CLEARANCE = 26
_AROUND_WORDS = (80, 40)
_STEPS = (0, 1, 0.25, 0.75, 0.5)
_LABEL = theme.CAPTION.sized(12).tinted(theme.BLOOD)
_HEADLINE = theme.LABEL.sized(18).tinted(theme.INK)
_CHAIN = theme.CAPTION.tinted(theme.RULE)


class Clipping(Effect):
    pose = None

    def __init__(self, headline: Headline, board: Board[Any]) -> None:
        super().__init__(_SECONDS)
        self._board, self.headline = board, headline
        self._blocks = (
            (say("newspaper.wire.label").upper(), _LABEL),
            (headline.text, _HEADLINE),
            (headline.chain_text, _CHAIN),
        )
        # None while the table has no room for it.
        self.rect: FRect | None = None

    def draw(self, canvas: Canvas) -> None:
        board = self._board
        if self.age < _DELAY or board.tableau.contest:
            return
        cards = [s.rect for s in board.sprites.values()] + [*map(board.place_of, board.offered)]
        cards = [rect.inflate(_CLEARANCE, _CLEARANCE) for rect in cards]
        area = board.layout.viewport.inflate(-4, -12)
        # Words on the table belong to a tag, a hint or a button, whose plate is wider than they.
        words = [rect for rect in canvas.lettered if rect.colliderect(area)]
        cards += [rect.inflate(_AROUND_WORDS) for rect in words]
        if not (self.rect and area.contains(self.rect) and self.rect.collidelist(cards) < 0):
            self.rect = self._find_room(canvas, area, cards)
        rect = self.rect or self._tape(canvas.lettered)
        unrolled = min(self.age - _DELAY, self.seconds - self.age) / _UNROLLING
        share = 1 if access.current().reduced_motion else min(unrolled, 1)
        with canvas.clipped(FRect(rect.topleft, (rect.width * share, rect.height))):
            canvas.fill(rect, theme.IVORY)
            canvas.fill(FRect(rect.topleft, (4, rect.height)), theme.BLOOD)
            if share < 1:  # half a headline reads as a mistake
                return
            if self.rect:
                self._draw_in_full(canvas, rect)
            else:
                canvas.text(self.headline.text, _HEADLINE, rect.center, "center", rect.width - 20)

    def _draw_in_full(self, canvas: Canvas, rect: FRect) -> None:
        column = Column(rect.inflate(-_PADDING[0], -_PADDING[1]).move(2, 0))
        for text, style in self._blocks:
            row = column.top(canvas.height_of(text, style, column.free.width), 0)
            canvas.paragraph(text, style, row)

    def _find_room(self, canvas: Canvas, area: FRect, cards: list[FRect]) -> FRect | None:
        """The first place that is clear of them all."""
        for width in _WIDTHS:
            height = sum(canvas.height_of(*block, width - _PADDING[0]) for block in self._blocks)
            rect = FRect(area.topleft, (width, height + _PADDING[1]))
            spare = (area.width - rect.width, area.height - rect.height)
            if min(spare) < 0:
                continue
            for y, x in product(_STEPS, _STEPS):
                place = rect.move(x * spare[0], y * spare[1])
                if place.collidelist(cards) < 0:
                    return place
        return None

    def _tape(self, words: list[FRect]) -> FRect:
        """On a crowded table it shrinks to a line, which lies over the structure's heading."""
        heading = self._board.layout.structure_heading
        tape = box_at(heading.center, (heading.width, 22))
        tags = (rect for rect in words if rect.colliderect(tape) and rect.centery < tape.top)
        return tape.move_to(top=max((rect.bottom for rect in tags), default=tape.top))
