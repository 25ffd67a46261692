"""One card, large, with everything on it explained."""

from collections.abc import Iterator

from pygame import FRect

from game.content.card_text import rules_text
from game.content.text import say
from game.rules.classic.cards import Card, Pack
from game.rules.core.alignments import Alignment
from game.ui import theme
from game.ui.canvas import Column, split
from game.ui.intents import Intent
from game.ui.stage import Stage
from game.ui.widgets import Widgets
from scenes import card_faces
from scenes.dialog import Dialog


class ZoomScene(Dialog):
    def __init__(
        self,
        stage: Stage,
        pack: Pack,
        key: str,
        *,
        owned: bool = True,
        alignments: tuple[str, ...] | None = None,
    ) -> None:
        super().__init__(stage)
        self._card = pack.cards[key]
        names = self._card.alignments if alignments is None else alignments
        self._face = card_faces.face_of(pack, key, owned=owned, alignments=names)
        self._alignments = [pack.alignments[name] for name in names]

    def handle(self, intent: Intent) -> None:
        if intent.kind in ("pick", "inspect"):
            self.back()
        else:
            super().handle(intent)

    def draw(self, ui: Widgets) -> None:
        canvas, card = ui.canvas, self._card
        column = self.frame(ui, card.name, (1060, 580))
        self.close_button(ui, column)
        left, right = split(column.free, 1, 0.92, gap=20)
        rect = card_faces.card_box((left.centerx, left.top + 185), 450)
        card_faces.draw_face(canvas, self._face, rect)
        card_faces.draw_printed_arrows(canvas, card, rect, 34)
        quip = FRect(rect.left, rect.bottom + 16, rect.width, 60)
        canvas.paragraph(card.quip, theme.QUIP.sized(21), quip, centred=True)

        words = Column(right.move(0, 8))
        for line in rules_text(card):
            ui.paragraph(words, line, theme.BODY.sized(18).tinted(theme.LIGHT_GOLD))
        words.top(4)
        for icon, line in _explained(card):
            row = words.top(max(canvas.height_of(line, theme.BODY, right.width - 34), 24), 5)
            canvas.icon(f"icons/{icon}", 20, (row.left + 12, row.top + 10))
            canvas.paragraph(line, theme.BODY, FRect(row.left + 34, row.top, row.width - 34, 0))
        for alignment in self._alignments:
            row = words.top(24, 5)
            card_faces.draw_alignment(canvas, alignment, 24, row)
            canvas.text(
                _alignment_text(alignment),
                theme.BODY,
                (row.left + 34, row.centery),
                width=row.width - 34,
            )


def _explained(card: Card) -> Iterator[tuple[str, str]]:
    if card.kind == "special":
        yield "move", say("menus.zoom.hand_in")
        return
    yield (
        "power",
        say("menus.zoom.power" if card.power else "menus.zoom.no_power", amount=card.power),
    )
    if card.transferable:
        yield "plus", say("menus.zoom.transferable", amount=card.transferable)
    if card.kind == "group":
        yield "resistance", say("menus.zoom.resistance", amount=card.resistance)
        yield "move", say("menus.zoom.arrows", amount=len(card.exits))
    if card.income >= 0:
        yield "income", say("menus.zoom.income", amount=card.income)


def _alignment_text(alignment: Alignment) -> str:
    relation = "opposite" if alignment.opposite else alignment.with_itself
    return say(f"menus.zoom.alignment.{relation}", name=alignment.name, opposite=alignment.opposite)
