"""Composes the two sides of a card at any size."""

from typing import Literal, NamedTuple

from pygame import FRect, Rect, Surface

from game.ui import art, lettering, own_art, theme, tokens
from game.ui.picture_cache import cached
from game.ui.theme import Paint, Style

# A face is laid out on a card of this size, then scaled.
CARD = FRect(0, 0, 150, 100)
ASPECT = CARD.width / CARD.height
NAME_LEFT = 64
_PICTURE_HEIGHT = 72
_LABELS_FROM_WIDTH = 200
_SYMBOLS_WIDTH = 62
_SCAN_WIDTH = 108

Finish = Literal["gold", "silver", "illuminati", "special"]


class Stat(NamedTuple):
    icon: str
    label: str
    value: str
    colour: str


class Face(NamedTuple):
    name: str
    emblem: str
    colour: str
    finish: Finish
    # Each is a glyph and its colour.
    badges: tuple[tuple[str, str], ...] = ()
    stats: tuple[Stat, ...] = ()
    has_ability: bool = False
    # Fills the strip on a card with no stats.
    footer: str = ""
    # Small pictures, each with its colour, at the right end of the strip.
    symbols: tuple[tuple[str, str], ...] = ()
    # The player's own files: one for the emblem's place, and the whole printed card.
    picture: str = ""
    scan: str = ""


_METALS: dict[Finish, tuple[Paint, Paint]] = {
    "gold": (theme.GILT, theme.GILT),
    "silver": (theme.SILVER, theme.STEEL),
    "illuminati": (("#2A1D0A", theme.INK), theme.GILT),
    "special": (theme.GILT, ("#E2C9FF", "#8D6BB8")),
}


def size_for(width: int) -> art.Size:
    return width, round(width / ASPECT)


@cached
def front(face: Face, width: int) -> Surface:
    size, unit = size_for(width), width / CARD.width
    image = art.gradient(size, ("#1B1D24", "#0A0B0E"))
    own = _own_picture(face, unit)
    _draw_picture(image, face, unit, own)
    if own and own.width > NAME_LEFT * unit:  # a scan that lies flat, and has the name on it
        _draw_badges(image, face, unit, FRect(_SCAN_WIDTH + 2, 3, 37, _PICTURE_HEIGHT - 5), 2)
    else:
        image.blit(*name_on(face, unit))
        _draw_badges(image, face, unit, FRect(NAME_LEFT, 52, 82, 18.5))
    _draw_strip(image, face, unit)
    return _framed(image, _METALS[face.finish][1], unit)


@cached
def back(width: int, finish: Finish = "gold") -> Surface:
    size, unit = size_for(width), width / CARD.width
    dyes = ("#2B2A6E", "#110F2E") if finish == "special" else ("#4A1520", "#1E0A10")
    image = art.gradient(size, dyes)
    image.blit(tokens.sunburst(size, 0.5))
    logo = art.picture("emblems/hidden-hand", round(80 * unit), theme.GILT)
    image.blit(logo, logo.get_rect(center=image.get_rect().center))
    return _framed(image, theme.GILT, unit)


def _framed(image: Surface, metal: Paint, unit: float) -> Surface:
    radius = round(6 * unit)
    art.round_corners(image, radius)
    image.blit(art.plate(image.size, radius, ("#00000000",), metal, max(round(1.5 * unit), 1)))
    return image


def _own_picture(face: Face, unit: float) -> Surface | None:
    """A scan leaves room for the strip and the badges, which show the figures as they are now."""
    height = round(_PICTURE_HEIGHT * unit)
    scan = own_art.sized(face.scan, (round(_SCAN_WIDTH * unit), height), crop=False)
    return scan or own_art.sized(face.picture, (round((NAME_LEFT - 4) * unit), height), crop=True)


def _draw_picture(image: Surface, face: Face, unit: float, own: Surface | None) -> None:
    size = (image.width, round(_PICTURE_HEIGHT * unit))
    metal, edge = _METALS[face.finish]
    gilded = face.finish == "illuminati"
    dusk = (art.shade(face.colour, theme.INK, 0.42), art.shade(face.colour, theme.INK, 0.74))
    image.blit(art.gradient(size, theme.GILT[:3] if gilded else dusk))
    image.blit(tokens.sunburst(size, 0.22))
    name, side = f"emblems/{face.emblem}", round(55 * unit)
    place = Rect(0, 0, side, side).move_to(center=(33 * unit, 37 * unit))
    if own:
        alone = own.width > NAME_LEFT * unit and not (face.badges or face.has_ability)
        middle = size[0] / 2 if alone else max(own.width / 2, 30 * unit)
        image.blit(own, own.get_rect(center=(middle, size[1] / 2)))
    else:
        if not gilded:
            image.blit(art.picture(name, side, "#000000B0"), place.move(1.3 * unit, 1.8 * unit))
        image.blit(art.picture(name, side, metal), place)
    image.fill(edge[-1], (0, size[1], size[0], max(round(0.6 * unit), 1)))


def name_on(face: Face, unit: float) -> tuple[Surface, Rect]:
    """A card's name, and its place on the card."""
    style = Style(
        "label", round(18 * unit), theme.INK if face.finish == "illuminati" else "#FFFBF0"
    )
    height = 45 if face.badges or face.has_ability else 62
    name = lettering.block(face.name, style, (round(82 * unit), round(height * unit)))
    return name, name.get_rect(midleft=(NAME_LEFT * unit, (4 + height / 2) * unit))


def _draw_badges(image: Surface, face: Face, unit: float, area: FRect, columns: int = 0) -> None:
    """In one row, unless a number of columns is given."""
    marks = [(f"glyphs/{glyph}", colour, "#E8E2D0") for glyph, colour in face.badges]
    if face.has_ability:
        marks.append(("icons/ability", theme.INK, theme.GOLD))
    columns = columns or max(len(marks), 1)
    rows = max(-(-len(marks) // columns), 1)
    across, down = min(18.5, area.width / columns), min(18.5, area.height / rows)
    for index, (picture, fill, edge) in enumerate(marks):
        paint = theme.LIGHT_GOLD if fill == theme.INK else "#FFFFFF"
        badge = tokens.badge(round(17 * unit), picture, fill, edge, paint)
        row, column = divmod(index, columns)
        image.blit(badge, ((area.left + across * column) * unit, (area.top + down * row) * unit))


def _draw_strip(image: Surface, face: Face, unit: float) -> None:
    middle = (_PICTURE_HEIGHT + CARD.height - 1) / 2 * unit
    if face.footer:
        footer = lettering.line(face.footer, Style("label", 17 * unit, "#D9C4F5"), image.width - 8)
        image.blit(footer, footer.get_rect(center=(image.width / 2, middle)))
    labelled = image.width >= _LABELS_FROM_WIDTH
    room = image.width - (_SYMBOLS_WIDTH * unit if face.symbols else 0)
    if face.symbols:
        image.fill("#34363E", (room, middle - 8 * unit, 1, 16 * unit))
        step = min((_SYMBOLS_WIDTH - 6) / len(face.symbols), 17) * unit
        for index, (name, colour) in enumerate(face.symbols):
            symbol = art.picture(name, round(min(step, 15 * unit)), colour)
            x = (room + image.width - 2 * unit) / 2 + step * (index - (len(face.symbols) - 1) / 2)
            image.blit(symbol, symbol.get_rect(center=(x, middle)))
    for index, stat in enumerate(face.stats):
        cell = room / len(face.stats)
        centre, y = cell * (index + 0.5), middle - (3.5 * unit if labelled else 0)
        if index:
            image.fill("#34363E", (cell * index, middle - 8 * unit, 1, 16 * unit))
        number = lettering.line(
            stat.value, Style("label", (17 if labelled else 21) * unit, stat.colour)
        )
        icon = art.picture(f"icons/{stat.icon}", round(11 * unit), stat.colour + "C0")
        left = centre - (icon.width + 2 * unit + number.width) / 2
        image.blit(icon, icon.get_rect(midleft=(left, y + 0.5 * unit)))
        image.blit(number, number.get_rect(midleft=(left + icon.width + 2 * unit, y - 0.5 * unit)))
        if labelled:
            label = lettering.line(stat.label.upper(), Style("label", 7.6 * unit, theme.MUTED))
            image.blit(label, label.get_rect(center=(centre, middle + 8.5 * unit)))
