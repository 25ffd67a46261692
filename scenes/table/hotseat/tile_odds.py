"""The odds of a target that is only a tile. A figure is never set smaller than a sofa can read.

A small tile drops the percent sign, and a tiny one has a gauge. Their panel tells the range.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.content.text import say
from game.ui import theme
from game.ui.canvas import Canvas, box_at
from scenes.table.marks import Mark
from scenes.table.tags import colour_of_odds, colour_of_rim

_PERCENTAGE = re.compile(r"(\d+)%")
# The least side of a tile that has room for its odds, and for their price as well.
_LEAST_FOR_FIGURE, _LEAST_FOR_PRICE = 33, 46
_LEAST_FOR_DIGITS = 21
_FIGURE_HEIGHT, _GAUGE_HEIGHT = 20, 4
_FIGURE_OVERHANG = 5
_PRICE = theme.LABEL.sized(13)
_KIND_ICONS = {"destroy": "icons/skull", "neutralize": "icons/close"}
_KIND_ICON_SIZE = 13


class TileOdds(NamedTuple):
    percentage: int
    # The colour of the odds that would be left after a defence.
    rim: str
    price: str
    kind: str

    @property
    def colour(self) -> str:
        return colour_of_odds(self.percentage)


def odds_of(mark: Mark) -> TileOdds | None:
    if not (found := _PERCENTAGE.findall(mark.tag)):
        return None
    percentage = int(found[-1])
    return TileOdds(percentage, colour_of_rim(percentage, mark.defended), mark.price, mark.kind)


def has_room_for_figure(tile: FRect) -> bool:
    return tile.width >= _LEAST_FOR_FIGURE


def has_room_for_digits(tile: FRect) -> bool:
    return tile.width >= _LEAST_FOR_DIGITS


def figure_top(tile: FRect) -> float:
    return tile.bottom + _FIGURE_OVERHANG - _FIGURE_HEIGHT


def _has_room_for_price(canvas: Canvas, tile: FRect, price: str) -> bool:
    return tile.width >= _LEAST_FOR_PRICE and canvas.width_of(price, _PRICE) <= tile.width


def tells_all(canvas: Canvas, tile: FRect, odds: TileOdds) -> bool:
    is_priced = not odds.price or _has_room_for_price(canvas, tile, odds.price)
    return has_room_for_figure(tile) and is_priced and not odds.kind


def draw_odds(canvas: Canvas, tile: FRect, odds: TileOdds, *, under_tag: bool) -> None:
    if odds.kind and not under_tag:
        _draw_kind(canvas, tile, odds.kind)
    if under_tag or not has_room_for_digits(tile):
        _draw_gauge(canvas, tile, odds)
        return
    foot = (tile.centerx, figure_top(tile) + _FIGURE_HEIGHT / 2)
    sign = "%" if has_room_for_figure(tile) else ""
    rim = () if odds.rim == odds.colour else (odds.rim,)
    _draw_plated(canvas, f"{odds.percentage}{sign}", theme.NUMBER.tinted(odds.colour), foot, rim)
    if odds.price and not odds.kind and _has_room_for_price(canvas, tile, odds.price):
        _draw_plated(canvas, odds.price, _PRICE, (tile.centerx, tile.top + 3))


def draw_range(canvas: Canvas, row: FRect, odds: Sequence[TileOdds]) -> None:
    worst, best = min(odds), max(odds)
    text = f"{best.percentage}%"
    if worst.percentage < best.percentage:
        text = f"{worst.percentage}\N{EN DASH}{text}"
    canvas.icon("icons/crosshair", 16, (row.left + 8, row.centery), best.colour)
    canvas.text(text, theme.NUMBER.tinted(best.colour), (row.left + 20, row.centery - 1))


def _draw_kind(canvas: Canvas, tile: FRect, kind: str) -> None:
    """In the price's place: its name if that fits, or else its sign."""
    name, head = say(f"duel.kind.{kind}"), (tile.centerx, tile.top + 3)
    if has_room_for_figure(tile) and canvas.width_of(name, _PRICE) <= tile.width:
        _draw_plated(canvas, name, _PRICE, head)
    else:
        canvas.plate(box_at(head, (_KIND_ICON_SIZE + 2,) * 2), (theme.INK,), radius=5)
        canvas.icon(_KIND_ICONS[kind], _KIND_ICON_SIZE, head, theme.RED)


def _draw_gauge(canvas: Canvas, tile: FRect, odds: TileOdds) -> None:
    gauge = tile.move_to(height=_GAUGE_HEIGHT, bottom=tile.bottom)
    canvas.fill(gauge.inflate(0, 2), theme.INK)
    canvas.fill(gauge.move_to(width=max(gauge.width * odds.percentage / 100, 2)), odds.colour)


def _draw_plated(
    canvas: Canvas, text: str, style: theme.Style, at: tuple[float, float], rim: theme.Paint = ()
) -> None:
    plate = box_at(at, (canvas.width_of(text, style) + 4, style.size * _FIGURE_HEIGHT / theme.SOFA))
    canvas.plate(plate.inflate(3, 3) if rim else plate, (theme.INK,), rim, 5, 1.5)
    canvas.text(text, style, (plate.centerx, plate.centery - 1), "center")
