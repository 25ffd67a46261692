"""The classic table, less all that plays no part in a showdown. A seat has one purse."""

from typing import Any

from game.gate.showdown.positions import HOLDER
from game.gate.sight import Standing
from game.rules.core.events import Event
from game.ui.widgets import Widgets
from scenes.table.classic.rivals.animator import ClassicRivalsAnimator
from scenes.table.classic.rivals.table import ClassicRivalsTable
from scenes.table.hotseat.seat_header import Header
from scenes.table.loop import TableLoop
from scenes.table.marks import Marks
from scenes.table.mode import TableParts


class _BareAnimator(ClassicRivalsAnimator):
    def _stage_fully(self, event: Event) -> float:
        if event["event"] == "money_moved" and event["reason"] == "income":
            return 0  # most of it lands on Groups, whose savings are not shown
        return super()._stage_fully(event)

    def _proclaim(self, key: str, seat: int, seconds: float = 1.2) -> float:
        if key == "classic.banner.turn_started":
            key = f"showdown.banner.{'is_paid' if seat == HOLDER else 'attacks'}"
        return super()._proclaim(key, seat, seconds)


class BareTable(ClassicRivalsTable):
    animator_type = _BareAnimator

    def purse(self, seat: int) -> int:
        """As far as the table has shown."""
        return self._chips_on(self.view.players[seat].illuminati)

    def _chips_on(self, card: str) -> int:
        is_purse = any(card == player.illuminati for player in self.view.players)
        return super()._chips_on(card) if is_purse else 0

    def _header(self, standing: Standing, /) -> Header:
        return super()._header(standing)._replace(counts=())

    def draw_furniture(self, ui: Widgets, marks: Marks, /) -> None:
        self.draw_round(ui, self._tableau.round, self.view.options.round_limit)
        self.draw_seats(ui, self.board.layout.seating, marks, self._tableau.active)

    def draw_talk(self, ui: Widgets, /) -> None:
        """Promises are written large beside the purses instead."""
        self.talk.draw_bubbles(ui, self._panels, asking=True)


class BareLoop(TableLoop):
    mode: BareTable

    def _new_mode(self, parts: TableParts[Any]) -> BareTable:
        return BareTable(parts)
