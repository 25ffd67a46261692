"""A month of daily deals, with what each day has won."""

from calendar import Calendar
from collections.abc import Callable, Mapping, Sequence
from datetime import date, timedelta
from functools import partial

from pygame import FRect

from game.content.text import say
from game.session.medals import medal_for
from game.storage.profile import Result
from game.ui import theme
from game.ui.canvas import Column, split
from game.ui.spots import Spot
from game.ui.widgets import Button, Widgets
from scenes.ranks import draw_medal

_WEEK, _MOST_WEEKS = 7, 6
_MEDAL = 19


def date_in_words(day: date, key: str = "date") -> str:
    month = say(f"records.daily.months.{day.month}")
    return say(f"records.daily.{key}", day=day.day, month=month, year=day.year)


class MonthView:
    def __init__(self, today: date, choose: Callable[[date], None]) -> None:
        self._today, self._choose = today, choose

    def draw(
        self, ui: Widgets, column: Column, chosen: date, results: Mapping[str, Sequence[Result]]
    ) -> None:
        """`results` go by the date of their deal."""
        self._draw_heading(ui, column.top(32, 6), chosen)
        for weekday, cell in enumerate(split(column.top(22, 2), *[1] * _WEEK, gap=4), start=1):
            ui.canvas.label(say(f"records.daily.weekdays.{weekday}"), theme.CAPTION, cell, "center")
        height = column.free.height / _MOST_WEEKS - 4
        for week in Calendar().monthdatescalendar(chosen.year, chosen.month):
            cells = split(column.top(height, 4), *[1] * _WEEK, gap=4)
            for day, cell in zip(week, cells, strict=True):
                if day.month == chosen.month:
                    self._draw_day(ui, cell, day, day == chosen, results.get(day.isoformat(), ()))

    def _draw_heading(self, ui: Widgets, rect: FRect, chosen: date) -> None:
        first = chosen.replace(day=1)
        following = (first + timedelta(31)).replace(day=1)
        back = partial(self._choose, first - timedelta(1))
        onward = partial(self._choose, following) if following <= self._today else None
        tip = "" if onward else say("records.daily.not_yet")
        left, middle, right = split(rect, 1, 6, 1)
        ui.button(left, Button("month.left", "", back, icon="left"))
        ui.canvas.label(date_in_words(chosen, "month"), theme.HEADING, middle, "center")
        ui.button(right, Button("month.right", "", onward, tip, icon="right"))

    def _draw_day(
        self, ui: Widgets, rect: FRect, day: date, chosen: bool, results: Sequence[Result]
    ) -> None:
        canvas, ink = ui.canvas, theme.FAINT
        if day <= self._today:
            hot = ui.spots.add(Spot(f"day.{day.day}", rect, partial(self._choose, day)))
            edge = theme.LIGHT_GOLD if chosen else theme.GOLD if hot else theme.RULE
            fill = theme.BUTTON_HOT if hot or chosen else theme.BUTTON
            canvas.plate(rect, fill, (edge,), 5, 2 if chosen else 1)
            ink = theme.LIGHT_GOLD if day == self._today else theme.IVORY
        column = Column(rect.inflate(-8, -6))
        marks = column.bottom(_MEDAL + 2, 0)
        canvas.label(str(day.day), theme.LABEL.sized(18).tinted(ink), column.free, "center")
        places = split(marks, *[1] * len(results), gap=0) if results else []
        for result, place in zip(results, places, strict=True):
            if medal := medal_for(result):
                draw_medal(canvas, medal, place.center, _MEDAL)
            else:
                canvas.icon("icons/close", _MEDAL * 0.7, place.center, theme.MUTED)
