"""The tag on a card: a word, or odds with their price. It goes where it covers nothing."""

import re
from typing import NamedTuple

from pygame import FRect

from game.ui import faces, theme
from game.ui.canvas import Canvas
from game.ui.widgets import TAG_HEIGHT, Widgets

ODDS_SIZE = 22
# Such as "92%", "92% for 5 MB" or "Destroy: 92% for 4 tokens".
_ODDS = re.compile(r"(?:(?P<kind>[^:]+): )?(?P<percentage>\d+)%\s*(?P<price>.*)")
_PRICE_SIZES = (14, 11)
_ODDS_HEIGHT = 23
_PADDING, _SPACE = 5, 3
# How far a tag laps over the edge of its card, and how much wider than the card it may be.
_LAP, _OVERHANG = 3.5, 12
# On a narrower card the name runs too near the edge for that.
_LEAST_LAPPED = 72
# How far a word's tag stands above its card.
TAG_RISE = TAG_HEIGHT - _LAP


class Grade(NamedTuple):
    name: str
    # The least percentage that has this colour.
    least: int
    colour: str


GRADES = (
    Grade("likely", 70, theme.GREEN),
    Grade("risky", 40, theme.LIGHT_GOLD),
    Grade("unlikely", 0, theme.RED),
)


class _Odds(NamedTuple):
    figure: str
    price: tuple[str, ...]
    price_style: theme.Style
    width: float


def colour_of_odds(percentage: int) -> str:
    return next(each.colour for each in GRADES if percentage >= each.least)


def colour_of_rim(percentage: int, defended: float | None) -> str:
    """It goes by the chance that a defence would leave, where there could be one."""
    return colour_of_odds(percentage if defended is None else round(100 * defended))


def shows_odds(tag: str) -> bool:
    return bool(_ODDS.fullmatch(tag))


def draw_tag(
    ui: Widgets, card: FRect, text: str, colour: str, defended: float | None = None
) -> FRect:
    """Call it once the card's neighbours are drawn. Odds take the colour of how good they are."""
    if match := _ODDS.fullmatch(text):
        place = _draw_odds(ui, card, match, defended)
    else:
        place = ui.tag(_place_of_word(ui, card, text).center, text, colour)
    ui.canvas.lettered.append(place)
    return place


def draw_tag_under(
    ui: Widgets, card: FRect, text: str, colour: str, defended: float | None = None
) -> None:
    """For a card that lies above everything else."""
    if match := _ODDS.fullmatch(text):
        odds = _set(ui.canvas, match, card.width)
        place = _below(card, FRect(0, 0, odds.width, _ODDS_HEIGHT))
        _paint(ui.canvas, place, odds, int(match["percentage"]), defended)
    else:
        ui.tag(_below(card, FRect(0, 0, 0, TAG_HEIGHT)).center, text, colour)


def _below(card: FRect, tag: FRect) -> FRect:
    """It does not lap over the card, as the figures run along that edge."""
    return tag.move_to(midtop=(card.centerx, card.bottom))


def _neighbours(ui: Widgets, card: FRect) -> list[FRect]:
    """Buttons and other cards. Whatever the card itself lies on is none."""
    solid = [spot.rect for spot in ui.spots.all if not spot.readout]
    return [rect for rect in solid if not rect.inflate(12, 12).contains(card.inflate(-8, -8))]


def _first_clear(ui: Widgets, card: FRect, places: list[FRect]) -> FRect | None:
    obstacles, area = _neighbours(ui, card) + ui.canvas.lettered, ui.canvas.rect
    if (room := ui.spots.tag_area or ui.spots.tip_area) and room.collidepoint(card.center):
        area = room.inflate(12, 6)
    clear = (p for p in places if area.contains(p) and p.inflate(-2, -4).collidelist(obstacles) < 0)
    return next(clear, None)


def _on_emblem(card: FRect, tag: FRect) -> FRect:
    """The last resort: beside the name, under the chip."""
    name_left = card.left + card.width * faces.NAME_LEFT / faces.CARD.width
    return tag.move_to(midright=(name_left, card.top + min(28, card.height / 2)))


def _place_of_word(ui: Widgets, card: FRect, text: str) -> FRect:
    tag = FRect(0, 0, ui.canvas.width_of(text, theme.LABEL) + 12, TAG_HEIGHT)
    lap = _LAP if card.width >= _LEAST_LAPPED else 0
    places = [
        tag.move_to(bottomright=(card.right + 4, card.top + lap)),
        tag.move_to(topright=(card.left + lap, card.top + 20)),
        tag.move_to(topleft=(card.right - lap, card.top + 20)),
        _below(card, tag),
    ]
    return _first_clear(ui, card, places) or _on_emblem(card, tag)


def _set(canvas: Canvas, tag: re.Match[str], room: float) -> _Odds:
    """Short of room, the price is left out, and then the kind of attack."""
    figure, kind = f"{tag['percentage']}%", tag["kind"] or ""
    odds = _set_beside(canvas, figure, f"{kind} {tag['price']}".strip(), room)
    return odds if odds.price else _set_beside(canvas, figure, kind, room)


def _set_beside(canvas: Canvas, figure: str, price: str, room: float) -> _Odds:
    """The price takes one line, or two small ones. If that is too little, it is left out."""
    bare = canvas.width_of(figure, theme.NUMBER.sized(ODDS_SIZE)) + 2 * _PADDING
    for rows, size in enumerate(_PRICE_SIZES if price else (), start=1):
        style, spare = theme.LABEL.sized(size), room - bare - _SPACE
        lines = canvas.wrap(price, style, max(spare, 1))
        widest = max(canvas.width_of(line, style) for line in lines)
        if len(lines) <= rows and widest <= spare:
            return _Odds(figure, lines, style, bare + _SPACE + widest)
    return _Odds(figure, (), theme.LABEL, bare)


def _draw_odds(ui: Widgets, card: FRect, match: re.Match[str], defended: float | None) -> FRect:
    """A crowded card shows only the odds. The price is told when it is pointed at."""
    # The price on an overlapped card would take the place of the next card's odds.
    is_overlapped = card.inflate(-8, -8).collidelist(_neighbours(ui, card)) >= 0
    for room in (0,) if is_overlapped else (card.width + _OVERHANG, 0):
        odds = _set(ui.canvas, match, room)
        tag = FRect(0, 0, odds.width, _ODDS_HEIGHT)
        places = [
            _below(card, tag),
            tag.move_to(bottomright=(card.right + 4, card.top + _LAP)),
        ]
        if place := _first_clear(ui, card, places):
            break
    place = place or _on_emblem(card, tag)
    _paint(ui.canvas, place, odds, int(match["percentage"]), defended)
    return place


def _paint(
    canvas: Canvas, place: FRect, odds: _Odds, percentage: int, defended: float | None
) -> None:
    canvas.plate(place, (theme.INK,), (colour_of_rim(percentage, defended),), 7, 1.5)
    style = theme.NUMBER.sized(ODDS_SIZE).tinted(colour_of_odds(percentage))
    figure = canvas.text(odds.figure, style, (place.left + _PADDING, place.centery - 1))
    for row, line in enumerate(odds.price):
        y = place.centery - 1 + (row - (len(odds.price) - 1) / 2) * odds.price_style.size
        canvas.text(line, odds.price_style, (figure.right + _SPACE, y))
