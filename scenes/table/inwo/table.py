"""What lies on a card at either INWO table: tokens, links and cracks."""

from functools import partial

from pygame import FRect

from game.content.text import say
from game.gate.views import InwoView
from game.ui import faces, theme, tokens
from game.ui.canvas import box_at
from game.ui.spots import Spot
from game.ui.strikes import cracks
from game.ui.widgets import Widgets
from scenes.table.board_painter import CHIP_SPOT, chip_size
from scenes.table.inwo.tableau import IL, InwoTableau
from scenes.table.marks import Marks
from scenes.table.mode import TableMode


class InwoTable(TableMode[InwoView, IL]):
    _tableau: InwoTableau[IL]

    def ornament(self, ui: Widgets, card: str, rect: FRect, _right: float, marks: Marks, /) -> None:
        canvas, tableau, size = ui.canvas, self._tableau, chip_size(rect)
        if card in tableau.devastated:
            canvas.blit(cracks(faces.size_for(canvas.px(rect.width))), rect.center)
        if ailment := tableau.ailment(card):
            ui.tag((rect.centerx, rect.bottom + 2), ailment.word, ailment.colour)
        self._draw_tokens(ui, card, box_at((rect.left + 3, rect.top + 4), (size + 2,) * 2), marks)
        for index, source in enumerate(tableau.attached_to(card)):
            at = (rect.right + 1 - size * 0.8 * index, rect.bottom + 1)
            self._draw_link(ui, source, card, box_at(at, (size * 0.85,) * 2))

    def _draw_tokens(self, ui: Widgets, card: str, rect: FRect, marks: Marks) -> None:
        carried = self.board.carried_chip
        count = self._tableau.chips.get(card, 0)
        if carried and carried[0] == card:
            count -= 1
        if count <= 0:
            return
        mark = marks.cards.get(card)
        if mark and mark.on_grab_chip:
            ui.spots.add(Spot(CHIP_SPOT + card, rect, mark.action, readout=True))
        ui.canvas.blit(tokens.action_token(ui.canvas.px(rect.width), count), rect.center)

    def _draw_link(self, ui: Widgets, source: str, host: str, rect: FRect) -> None:
        shown, inspect = self._tableau.portrait(source), partial(self.inspect, source)
        tip = say("inwo_table.link_tip", card=shown.face.name, text=" ".join(shown.lines))
        ui.spots.add(
            Spot(f"link.{source}.{host}", rect, inspect, tip, inspect=inspect, readout=True)
        )
        emblem, side = f"emblems/{shown.face.emblem}", ui.canvas.px(rect.width)
        ui.canvas.blit(
            tokens.badge(side, emblem, shown.face.colour, theme.IVORY, theme.GILT), rect.center
        )
