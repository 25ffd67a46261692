"""The overview of a classic game: goals, Specials and money."""

from pygame import FRect

from game.content.text import say
from game.gate.classic.standings import SeatReport
from game.gate.views import ClassicView
from game.ui import theme
from game.ui.canvas import split
from game.ui.widgets import Widgets
from scenes.table.classic.rivals.hud import missing_goal
from scenes.table.hotseat.overview import Entry, Overview, draw_count


class OverviewScene(Overview[ClassicView]):
    def _read(self) -> None:
        super()._read()
        seats = range(len(self._view.players))
        self._standings = [SeatReport.of(self._view, seat, self._hot_seat.viewer) for seat in seats]

    def _held(self, seat: int) -> str:
        return say("hotseat.overview.specials", amount=self._standings[seat].specials)

    def _draw_goals(self, ui: Widgets, row: FRect, seat: int) -> None:
        standing = self._standings[seat]
        canvas, parts = ui.canvas, split(row, 1, 1, gap=12)
        for rect, each in zip(parts, standing.goals, strict=False):
            label = say(f"table.goal.{each.goal.kind}", alignment=each.goal.alignment)
            draw_count(ui, rect, label, (each.have, each.need), each.share)
        for rect in parts[len(standing.goals) :][:1]:
            canvas.text(missing_goal(standing), theme.CAPTION, rect.midleft, width=rect.width)

    def _entry(self, card: str) -> Entry:
        view, printed = self._view, self._view.card(card)
        power = f"{printed.power}/{printed.transferable}" if printed.transferable else printed.power
        resistance = "" if printed.kind == "illuminati" else printed.resistance
        held = [view.pack.alignments[name] for name in view.alignments(card)]
        return Entry(
            printed.name, printed.emblem, (power, resistance, view.money.get(card) or ""), held
        )
