"""What lies on a card at either INWO table: tokens, links and cracks."""

from functools import partial

from pygame import FRect

from game.content.text import say
from game.gate.inwo.standings import SeatReport
from game.gate.views import InwoView
from game.presentation.ailments import Ailment, zapped_and_frozen
from game.ui import faces, theme, tokens
from game.ui.canvas import box_at
from game.ui.spots import Spot
from game.ui.strikes import cracks
from game.ui.widgets import Widgets
from scenes.table.board_painter import CHIP_SPOT, chip_size
from scenes.table.inwo.meters import WORTH_COLOURS, worth_of
from scenes.table.inwo.prompts import situation
from scenes.table.inwo.prompts.base import Prompt
from scenes.table.inwo.tableau import IL, InwoTableau
from scenes.table.marks import Marks
from scenes.table.mode import TableMode

_SIGN = 24
_WORTH_REACH = 14


class InwoTable(TableMode[InwoView, IL]):
    _tableau: InwoTableau[IL]
    _standings: list[SeatReport]

    def catch_up(self, view: InwoView) -> None:
        super().catch_up(view)
        self._tableau.show_hindered(zapped_and_frozen(view))

    def present(self, prompt: Prompt, /) -> None:
        super().present(prompt)
        shown = self.animator.sheet
        if shown and prompt.context.view.attack and not prompt.sheet:
            self.animator.correct(situation.sheet(prompt.context, hostile=shown.hostile))

    def ornament(self, ui: Widgets, card: str, rect: FRect, _right: float, marks: Marks, /) -> None:
        canvas, tableau, size = ui.canvas, self._tableau, chip_size(rect)
        if card in tableau.devastated:
            canvas.blit(cracks(faces.size_for(canvas.px(rect.width))), rect.center)
        if ailment := tableau.ailment(card):
            self._draw_ailment(ui, card, rect, ailment)
        self._draw_tokens(ui, card, box_at((rect.left + 3, rect.top + 4), (size + 2,) * 2), marks)
        is_tagged = card in marks.cards and marks.cards[card].tag  # which may need this place
        if card in tableau.seats and not is_tagged and (worth := worth_of(card, self._standings)):
            label, tip = (say(f"inwo_table.worth.{worth}.{part}") for part in ("label", "tip"))
            # On a small card it moves inward, to keep off its neighbour's name.
            x = rect.left + max(_WORTH_REACH - rect.width / 9, -3)
            tag = ui.tag((x, rect.centery), label, WORTH_COLOURS[worth])
            ui.spots.add(Spot(f"{worth}.{card}", tag, tip=tip, readout=True))
        for index, source in enumerate(tableau.attached_to(card)):
            at = (rect.right + 1 - size * 0.8 * index, rect.bottom + 1)
            self._draw_link(ui, source, card, box_at(at, (size * 0.85,) * 2))

    def _draw_ailment(self, ui: Widgets, card: str, rect: FRect, ailment: Ailment) -> None:
        canvas, colour = ui.canvas, ailment.colour
        if card not in self._tableau.devastated:
            canvas.plate(rect, (colour + "38", colour + "14"), (colour,), rect.width / 20)
        tag = ui.tag((rect.centerx + _SIGN / 2, rect.bottom + 6), ailment.word, colour)
        sign = box_at((tag.left - _SIGN / 2 + 3, tag.centery), (_SIGN, _SIGN))
        badge = tokens.badge(
            canvas.px(_SIGN), f"icons/{ailment.icon}", colour, theme.IVORY, theme.INK
        )
        canvas.blit(badge, sign.center)
        tip = self._tableau.about_ailment(card)
        ui.spots.add(Spot(f"ailment.{card}", tag.union(sign), tip=tip, readout=True))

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
