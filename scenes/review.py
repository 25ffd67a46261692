"""After a solo game: a chart of the chance of winning, and the decisions that cost most."""

from pygame import FRect, Vector2

from game.content.text import say
from game.gate import advice_words, move_words
from game.gate.open_game import OpenGame
from game.gate.review import Slip
from game.presentation.wording import Wording, share
from game.ui import access, scroll, theme
from game.ui.canvas import Canvas, Column, box_at, split
from game.ui.spots import Spot
from game.ui.stage import Stage
from game.ui.widgets import Widgets
from scenes.dialog import Dialog

_SLIPS_SHOWN = 3
_GRID = (0, 0.25, 0.5, 0.75, 1)


class ReviewScene(Dialog):
    def __init__(self, stage: Stage, game: OpenGame, words: Wording) -> None:
        super().__init__(stage)
        self.review, self._words = game.review(), words

    @property
    def moving(self) -> bool:
        return bool(self.review.moves_left)

    def update(self, _seconds: float) -> None:
        self.review.collect()

    def back(self) -> None:
        self.review.close()
        super().back()

    def draw(self, ui: Widgets) -> None:
        column = self.frame(ui, say("hints.review.title"), (1120, 680))
        self.close_button(ui, column)
        slips = self.review.costliest(_SLIPS_SHOWN)
        self._draw_slips(ui, Column(column.bottom(access.room(226, 0.5))), slips)
        ui.paragraph(column, say("hints.review.method"), theme.NOTE, centred=True)
        plot = column.free.inflate(-110, -56).move(14, -12)
        self._draw_axes(ui.canvas, plot)
        self._draw_curve(ui, plot, slips)

    def _point(self, plot: FRect, turn: float, chance: float) -> Vector2:
        first, last = min(self.review.chances), max(self.review.chances)
        across = (turn - first) / max(last - first, 1)
        return Vector2(plot.left + across * plot.width, plot.bottom - chance * plot.height)

    def _draw_axes(self, canvas: Canvas, plot: FRect) -> None:
        for chance in _GRID:
            y = plot.bottom - chance * plot.height
            canvas.rule(plot.left, plot.right, y, theme.DARK_GOLD if chance == 0.5 else theme.RULE)
            canvas.text(share(chance), theme.CAPTION.sized(15), (plot.left - 14, y), "midright")
        for turn in self.review.chances:
            label = str(turn) if turn else say("hints.review.deal")
            at = self._point(plot, turn, 0) + Vector2(0, 16)
            canvas.text(label, theme.CAPTION.sized(15), at, "center")
        canvas.text(
            say("hints.review.axis"), theme.NOTE, (plot.centerx, plot.bottom + 34), "center"
        )

    def _draw_curve(self, ui: Widgets, plot: FRect, slips: list[Slip]) -> None:
        canvas, chances = ui.canvas, self.review.chances
        points = {turn: self._point(plot, turn, chance) for turn, chance in chances.items()}
        canvas.lines(list(points.values()), 3, theme.GOLD)
        for turn, at in points.items():
            tip = say("hints.review.point", turn=turn, chance=share(chances[turn]))
            hot = ui.spots.add(Spot(f"turn.{turn}", box_at(at, (28, 28)), tip=tip))
            canvas.dot(at, 7 if hot else 5, theme.LIGHT_GOLD)
        for number, slip in enumerate(slips, 1):
            if slip.turn in points:
                _draw_number(canvas, number, points[slip.turn])

    def _draw_slips(self, ui: Widgets, column: Column, slips: list[Slip]) -> None:
        review, heading = self.review, say("hints.review.slips")
        if review.moves_left:
            heading = say("hints.review.working", amount=review.moves_left)
        ui.canvas.label(heading, theme.SECTION.sized(16), column.top(28, 2), "center")
        if not (slips or review.moves_left):
            ui.paragraph(column, say("hints.review.none"), theme.QUIP.sized(20), centred=True)
        places = split(column.free, *[1] * _SLIPS_SHOWN, gap=12)
        for number, (slip, place) in enumerate(zip(slips, places, strict=False), 1):
            ui.canvas.plate(place, theme.BUTTON, (theme.RULE,), 8)
            self._draw_slip(ui, Column(place.inflate(-24, -16)), number, slip)

    def _draw_slip(self, ui: Widgets, column: Column, number: int, slip: Slip) -> None:
        head, body = column.top(26, 4), theme.BODY.sized(14)
        _draw_number(ui.canvas, number, Vector2(head.left + 12, head.centery))
        title = say("hints.review.cost", turn=slip.turn, amount=round(slip.cost * 100))
        ui.canvas.label(title, theme.LABEL.sized(18), head.inflate(-32, 0).move(16, 0))
        made, better = (
            move_words.describe(plan, self._words) for plan in (slip.made, slip.better.plan)
        )
        why = advice_words.why(slip.better, self._words)
        blocks = (
            (say("hints.review.made", move=made), body.tinted(theme.MUTED)),
            (say("hints.review.better", move=better, why=why), body),
        )
        scroll.paragraphs(ui, f"slip.{number}", column, blocks)


def _draw_number(canvas: Canvas, number: int, at: Vector2) -> None:
    canvas.dot(at, 12, theme.RED)
    canvas.text(str(number), theme.LABEL.sized(17).tinted(theme.INK), at, "center")
