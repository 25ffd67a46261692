"""The evening's score: as a strip under a game's result, and in full."""

from functools import partial

from pygame import FRect

from game.content.text import say
from game.gate.evening import RUNNER_UP_POINTS, WIN_POINTS, EveningKeeper, Tally
from game.ui import access, theme
from game.ui.canvas import Canvas, Column, split
from game.ui.spots import Spot
from game.ui.stage import Stage
from game.ui.widgets import Button, Widgets
from scenes.dialog import Dialog
from scenes.table.hotseat.badge import draw_badge

_MOST_IN_THE_STRIP = 8
_BADGE = 30
_FIGURES = 50


class EveningScene(Dialog):
    def __init__(self, stage: Stage, evening: EveningKeeper) -> None:
        super().__init__(stage)
        self._evening, self._tallies = evening, evening.tallies()

    def draw(self, ui: Widgets) -> None:
        foot = self.frame_around(ui, say("evening.score.title"), 680, self._draw_tallies)
        anew = self.closing(self._evening.begin_anew)
        buttons = [
            Button("new_evening", say("evening.score.new"), anew, say("evening.score.new_tip")),
            Button("close", say("menus.close"), self.back, primary=True),
        ]
        ui.row(foot.free, buttons)

    def _draw_tallies(self, ui: Widgets, column: Column) -> None:
        canvas = ui.canvas
        for tally in self._tallies:
            row = column.top(access.room(40, 0.5), 4)
            badge, name, record, total = split(row, 0.8, 5, 3.4, 2.4, gap=8)
            draw_badge(canvas, tally.who, 38, badge)
            canvas.label(tally.who.name, theme.NUMBER.tinted(tally.who.colour), name)
            words = say("evening.score.record", wins=tally.wins, games=tally.games)
            canvas.label(words, theme.BODY.tinted(theme.MUTED), record)
            words = say("evening.score.points", amount=tally.points)
            canvas.label(words, theme.NUMBER.tinted(theme.LIGHT_GOLD), total, "midright")
        column.top(0, 6)
        rule = say("evening.score.rule", win=WIN_POINTS, second=RUNNER_UP_POINTS)
        ui.paragraph(column, rule, theme.NOTE, centred=True)


def draw_score_strip(ui: Widgets, rect: FRect, stage: Stage, evening: EveningKeeper) -> None:
    """The leaders in a row. Picking it shows the whole score."""
    show = partial(_show, stage, evening)
    hot = ui.spots.add(Spot("evening", rect, show, say("evening.score.tip")))
    ui.canvas.plate(rect, theme.PANEL, (theme.GOLD if hot else theme.RULE,), 6)
    tallies = evening.tallies()[:_MOST_IN_THE_STRIP]
    title, players = split(rect.inflate(-20, -4), 1, 10, gap=12)
    ui.canvas.label(say("evening.score.after", amount=evening.games), theme.SECTION, title)
    for tally, place in zip(tallies, split(players, *[1] * len(tallies), gap=8), strict=True):
        _draw_in_brief(ui.canvas, place, tally)


def _show(stage: Stage, evening: EveningKeeper) -> None:
    stage.push(EveningScene(stage, evening))


def _draw_in_brief(canvas: Canvas, place: FRect, tally: Tally) -> None:
    draw_badge(canvas, tally.who, _BADGE, place)
    _, rest = split(place, _BADGE, place.width - _BADGE, gap=4)
    name, figures = rest.move_to(height=rest.height / 2), rest.move(0, rest.height / 2)
    figures.height = name.height
    canvas.label(tally.who.name, theme.LABEL.tinted(tally.who.colour), name)
    total = canvas.label(str(tally.points), theme.LABEL.sized(18).tinted(theme.IVORY), figures)
    if tally.gained:
        beside = figures.move_to(left=total.right + 8, width=_FIGURES)
        words = say("evening.score.gained", amount=tally.gained)
        canvas.label(words, theme.LABEL.tinted(theme.GREEN), beside)
