"""One card, large, with everything on it explained."""

from functools import partial

from pygame import FRect

from game.content.text import say
from game.presentation.portraits.portrait import Portrait
from game.rules.core.alignments import Alignment
from game.ui import access, scroll, theme
from game.ui.canvas import Column, split
from game.ui.intents import Intent
from game.ui.stage import Stage
from game.ui.widgets import Widgets
from scenes import card_faces, terms, trait_key
from scenes.dialog import Dialog

_TEXT_SIZES = (18, 16.5, 15)
_CARD_WIDTH = 440


class ZoomScene(Dialog):
    def __init__(self, stage: Stage, portrait: Portrait) -> None:
        super().__init__(stage)
        self._portrait = portrait

    def handle(self, intent: Intent) -> None:
        on_a_term = intent.at is not None and self.spots.at(intent.at) is not None
        if intent.kind == "inspect" or (intent.kind == "pick" and not on_a_term):
            self.back()
        else:
            super().handle(intent)

    def draw(self, ui: Widgets) -> None:
        canvas, card = ui.canvas, self._portrait
        column = self.frame(ui, card.face.name, (1100, 640))
        self.close_button(ui, column)
        left, right = split(column.free, 1, 1.05, gap=20)
        width = _CARD_WIDTH / access.room(1, 0.4)
        rect = card_faces.card_box((left.centerx, left.top + 34 + width / 3), width)
        card_faces.draw_face(canvas, card.face, rect)
        card_faces.draw_printed_arrows(canvas, card.exits, rect, 34)
        below = Column(left.inflate(-60, 0))
        below.top(rect.bottom - left.top, 12)
        scroll.draw(ui, "traits", below, self._draw_traits)
        scroll.draw(
            ui, "words", Column(right), partial(self._draw_words, size=self._size(ui, right))
        )

    def _draw_traits(self, ui: Widgets, column: Column) -> None:
        card = self._portrait
        trait_key.draw(ui, column, card, 19)
        if card.changes:
            changed = theme.BODY.tinted(theme.BLUE)
            terms.paragraph(ui, column, " ".join(card.changes), changed, centred=True)
        ui.paragraph(column, card.quip, theme.QUIP.sized(21), centred=True)

    def _size(self, ui: Widgets, area: FRect) -> float:
        """For the card's own text: the largest that spares scrolling, if any does."""
        for size in _TEXT_SIZES:
            if scroll.height_of(ui, partial(self._draw_words, size=size), area.w) <= area.height:
                break
        return size

    def _draw_words(self, ui: Widgets, words: Column, size: float) -> None:
        card = self._portrait
        for line in card.lines:
            terms.paragraph(ui, words, line, theme.BODY.sized(size).tinted(theme.LIGHT_GOLD))
        words.top(4)
        for icon, line in card.notes:
            ui.canvas.icon(f"icons/{icon}", 20, _draw_beside(ui, words, line).center)
        for alignment in card.alignments:
            margin = _draw_beside(ui, words, _alignment_text(alignment))
            card_faces.draw_alignment(ui.canvas, alignment, 24, margin)


def _draw_beside(ui: Widgets, column: Column, text: str) -> FRect:
    """An indented paragraph. Returns the place for its picture."""
    row = column.top(max(ui.canvas.height_of(text, theme.BODY, column.free.width - 34), 24), 5)
    terms.paragraph(ui, Column(FRect(row.left + 34, row.top, row.width - 34, row.height)), text)
    return FRect(row.topleft, (24, access.room(20)))


def _alignment_text(alignment: Alignment) -> str:
    relation = "opposite" if alignment.opposite else alignment.with_itself
    return say(f"menus.zoom.alignment.{relation}", name=alignment.name, opposite=alignment.opposite)
