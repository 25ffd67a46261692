"""A run's map, pinned to cork: a photograph for each stop, and string for the roads."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise
from random import Random

from pygame import FRect, Vector2

from game.campaign.route_map import Stop
from game.campaign.run import Run
from game.ui import theme, tokens
from game.ui.canvas import Canvas, box_at
from game.ui.spots import Spot
from game.ui.widgets import Widgets
from scenes.campaign import pinboard
from scenes.campaign.cards import RunCards
from scenes.campaign.pinboard import PAPER, Photograph, Strand, String

_FRAME = 9
_WIDEST = 118
_LAST_IS_LARGER = 1.2
# The least that is left between photographs, across and down.
_CLEARANCE = (40, 16)
_MOST_TILT = 3
_DANGER_COLOURS = ("#25977A", "#B8862B", "#C8472F", "#6B3FB0")
_CULT = "#3B1F5E"


def _key_of(stop: Stop) -> str:
    return f"stop.{stop.number}"


class Board:
    def __init__(self, run: Run, cards: RunCards, pick: Callable[[Stop], object]) -> None:
        self._run, self._cards, self._pick = run, cards, pick
        self._won = {visit.stop: visit.result.won for visit in run.visits}
        self._route = [*self._won, *([] if run.playing is None else [run.playing])]
        self._next = {stop.number for stop in run.open_stops}
        self._ahead = _still_ahead(run)

    def pointed_at(self, ui: Widgets) -> Stop | None:
        return next((stop for stop in self._run.stops if ui.spots.is_hot(_key_of(stop))), None)

    def draw(self, ui: Widgets, area: FRect, selected: Stop | None) -> None:
        canvas, size = ui.canvas, ui.canvas.pixels(area).size
        canvas.blit(pinboard.cork(size, canvas.px(_FRAME)), area.center)
        places = self._places(area.inflate(-4 * _FRAME, -2 * _FRAME - 8))
        pins = {number: Vector2(rect.centerx, rect.top + 4) for number, rect in places.items()}
        pinboard.draw_strings(canvas, list(self._strings(pins)))
        if (shown := self.pointed_at(ui) or selected) and shown.number in self._ahead:
            onward = [String(pins[shown.number], pins[road], "traced") for road in shown.roads]
            pinboard.draw_strings(canvas, onward)
        # Over the string, which would cross their names.
        for stop in self._run.stops:
            self._draw_stop(ui, stop, places[stop.number], selected)
            canvas.blit(pinboard.pin(canvas.px(17), self._pin_colour(stop)), pins[stop.number])
            self._draw_verdict(canvas, stop, places[stop.number])

    def _places(self, area: FRect) -> dict[int, FRect]:
        legs = self._run.legs
        step = Vector2(area.width / len(legs), area.height / max(map(len, legs)))
        tallest = step.y - _CLEARANCE[1]
        width = min(step.x - _CLEARANCE[0], tallest * PAPER.width / PAPER.height, _WIDEST)
        places = {}
        for stop in self._run.stops:
            lanes = len(legs[stop.leg])
            # A leg of few stops spreads out a little.
            spread = min(area.height / lanes, step.y * 1.25)
            x = area.left + (stop.leg + 0.5) * step.x + _whim(stop).uniform(-6, 6)
            y = area.centery + (stop.lane - (lanes - 1) / 2) * spread
            scale = width / PAPER.width * (_LAST_IS_LARGER if stop.is_last else 1)
            places[stop.number] = box_at((x, y), Vector2(PAPER.size) * scale)
        return places

    def _draw_stop(self, ui: Widgets, stop: Stop, rect: FRect, selected: Stop | None) -> None:
        canvas, is_next = ui.canvas, stop.number in self._next
        zoom = partial(self._cards.zoom, (*stop.twists, *stop.cultists)[0])
        first = is_next and selected is None
        spot = Spot(_key_of(stop), rect, partial(self._pick, stop), default=first, inspect=zoom)
        if ui.spots.add(spot) or stop == selected:
            canvas.glow(rect.inflate(12, 12), "#FFFFFF", 12)
        elif is_next:
            canvas.glow(rect.inflate(10, 10), "#FFC94D", 14)
        canvas.blit(pinboard.photograph(self._photograph(stop), canvas.px(rect.width)), rect.center)

    def _photograph(self, stop: Stop) -> Photograph:
        subject, *others = (self._cards.portrait(c).face for c in (*stop.twists, *stop.cultists))
        return Photograph(
            name=stop.name,
            emblem=subject.emblem,
            colour=_DANGER_COLOURS[min(stop.danger, len(_DANGER_COLOURS)) - 1],
            skulls=stop.danger,
            badges=tuple((face.emblem, _CULT) for face in others),
            tilt=_whim(stop).uniform(-_MOST_TILT, _MOST_TILT),
            faded=stop.number not in (*self._ahead, *self._route),
        )

    def _pin_colour(self, stop: Stop) -> str:
        if stop.number in self._route:
            return pinboard.BRASS_PIN
        return pinboard.RED_PIN if stop.number in self._ahead else pinboard.GREY_PIN

    def _draw_verdict(self, canvas: Canvas, stop: Stop, rect: FRect) -> None:
        if stop.number in self._won:
            icon, colour = ("check", "#1F7A4D") if self._won[stop.number] else ("close", "#A3242B")
            seal = tokens.badge(canvas.px(32), f"icons/{icon}", colour, theme.IVORY)
            canvas.blit(seal, (rect.right - 4, rect.top + 8))

    def _strings(self, pins: dict[int, Vector2]) -> Iterator[String]:
        for stop in self._run.stops:
            for road in stop.roads:
                yield String(pins[stop.number], pins[road], self._strand(stop.number, road))

    def _strand(self, start: int, end: int) -> Strand:
        if (start, end) in pairwise(self._route):
            return "taken"
        if self._route[-1:] == [start] and end in self._ahead:
            return "open"
        return "ahead" if start in self._ahead else "passed"


def _still_ahead(run: Run) -> set[int]:
    """The stops that string still leads to."""
    if run.is_over:
        return set()
    here = run.current_stop
    ahead = set(here.roads if here else (stop.number for stop in run.legs[0]))
    for stop in run.stops:
        if stop.number in ahead:
            ahead.update(stop.roads)
    return ahead


def _whim(stop: Stop) -> Random:
    """Nothing is pinned up quite straight, but each stop is always crooked in the same way."""
    return Random(stop.seed)
