"""One card, large, with everything on it explained."""

from pygame import FRect

from game.content.text import say
from game.rules.core.alignments import Alignment
from game.ui import theme
from game.ui.canvas import Canvas, Column, split
from game.ui.intents import Intent
from game.ui.stage import Stage
from game.ui.widgets import Widgets
from scenes import card_faces, terms
from scenes.dialog import Dialog
from scenes.portraits.portrait import Portrait

_TEXT_SIZES = (18, 16.5, 15, 13.5)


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
        rect = card_faces.card_box((left.centerx, left.top + 180), 440)
        card_faces.draw_face(canvas, card.face, rect)
        card_faces.draw_printed_arrows(canvas, card.exits, rect, 34)
        below = Column(FRect(rect.left, rect.bottom + 12, rect.width, 140))
        for text, style in (
            (" · ".join(card.traits), theme.LABEL.sized(19).tinted(theme.GOLD)),
            (" ".join(card.changes), theme.BODY.tinted(theme.BLUE)),
        ):
            if text:
                terms.paragraph(ui, below, text, style, centred=True)
        ui.paragraph(below, card.quip, theme.QUIP.sized(21), centred=True)
        self._draw_words(ui, Column(right))

    def _draw_words(self, ui: Widgets, words: Column) -> None:
        canvas, card, width = ui.canvas, self._portrait, words.free.width
        heights = [
            max(canvas.height_of(line, theme.BODY, width - 34), 24) for _, line in card.notes
        ]
        room = words.free.height - sum(heights) - 5 * len(heights) - 29 * len(card.alignments)
        style = theme.BODY.sized(_size_for(canvas, card.lines, width, room)).tinted(
            theme.LIGHT_GOLD
        )
        for line in card.lines:
            terms.paragraph(ui, words, line, style)
        words.top(4)
        for (icon, line), height in zip(card.notes, heights, strict=True):
            row = words.top(height, 5)
            canvas.icon(f"icons/{icon}", 20, (row.left + 12, row.top + 10))
            beside = Column(FRect(row.left + 34, row.top, row.width - 34, height))
            terms.paragraph(ui, beside, line)
        for alignment in card.alignments:
            row = words.top(24, 5)
            card_faces.draw_alignment(canvas, alignment, 24, row)
            at = (row.left + 34, row.centery)
            canvas.text(_alignment_text(alignment), theme.BODY, at, width=row.width - 34)


def _size_for(canvas: Canvas, lines: tuple[str, ...], width: float, room: float) -> float:
    def height(size: float) -> float:
        return sum(canvas.height_of(line, theme.BODY.sized(size), width) + 6 for line in lines)

    return next((size for size in _TEXT_SIZES if height(size) <= room), _TEXT_SIZES[-1])


def _alignment_text(alignment: Alignment) -> str:
    relation = "opposite" if alignment.opposite else alignment.with_itself
    return say(f"menus.zoom.alignment.{relation}", name=alignment.name, opposite=alignment.opposite)
