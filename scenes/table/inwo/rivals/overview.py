"""The overview of a game of INWO: goals, hands, tokens and Resources."""

from pygame import FRect

from game.content.text import say
from game.gate.inwo.standings import SeatReport, lagging
from game.gate.views import InwoView
from game.rules.inwo import card_numbers
from game.rules.inwo.survey import Survey
from game.ui.canvas import split
from game.ui.widgets import Widgets
from scenes.table.hotseat.overview import Entry, Overview, draw_count
from scenes.table.inwo.meters import count_label


class InwoRivalsOverview(Overview[InwoView]):
    def _read(self) -> None:
        super()._read()
        self._standings = [SeatReport.of(self._view, n) for n in range(len(self._view.players))]

    def _held(self, seat: int) -> str:
        return say("inwo.held", amount=self._standings[seat].plots)

    def _lines(self, seat: int) -> list[tuple[str, int]]:
        player = self._view.players[seat]
        return [*super()._lines(seat), *((card, 0) for card in (*player.resources, *player.agents))]

    def _draw_goals(self, ui: Widgets, row: FRect, seat: int) -> None:
        for rect, each in zip(split(row, 1, 1, gap=12), self._standings[seat].goals, strict=False):
            count = lagging(each)
            label, share = count_label(count, each), count.have / count.need
            draw_count(ui, rect, label, (count.have, count.need), share)

    def _entry(self, card: str) -> Entry:
        view, printed, survey = self._view, self._view.card(card), Survey(self._view)
        now, held = card_numbers.figures(survey, card), view.tokens.get(card) or ""
        power = f"{now.power}/{now.global_power}" if now.global_power else now.power
        figures = (
            power if view.structure_of(card) else "",
            now.resistance if printed.kind == "group" else "",
            held,
        )
        alignments = [view.pack.alignments[name] for name in survey.alignments(card)]
        return Entry(printed.name, printed.emblem, figures, alignments)
