"""Composes the two sides of a card at any size."""

import math
from functools import cache

import pygame
from pygame import FRect, Rect, Surface

from game.ui import art, gist_band, lettering, own_art, theme, tokens
from game.ui.face_parts import Face, Finish
from game.ui.picture_cache import cached
from game.ui.theme import Paint, Style

# A face is laid out on a card of this size, then scaled.
CARD = FRect(0, 0, 150, 100)
ASPECT = CARD.width / CARD.height
NAME_LEFT = 54
_NAME_WIDTH = 92
# From the top: the picture and the name, with a row of badges; what it does; the figures.
_BADGE_ROW = 17
_HEAD_HEIGHT = 56
_PLAIN_HEAD_HEIGHT = 47
_STRIP_TOP = 76
_LEAST_BAND = 18
_GISTS_FROM_WIDTH = 80
_LABELS_FROM_WIDTH = 200
_SYMBOLS_WIDTH = 62
_SCAN_WIDTH = 108
_MARK = 14
_GROUND = "#0E0F13"
_RAYS_SIZE = (300, 152)
_RAYS_FOCUS = 0.18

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
    unit = width / CARD.width
    if face.scan and not _scan(face, unit):  # a save outlives the files that its cards name
        face = face._replace(scan="")
    if width < _GISTS_FROM_WIDTH and face.stats:  # too small to read: the name takes the room
        face = face._replace(gists=())
    head = _head_height(face)
    image = art.blank(size_for(width))
    image.fill(_GROUND)
    own = _own_picture(face, unit)
    _draw_picture(image, face, unit, own)
    if own and own.width > NAME_LEFT * unit:  # a scan that lies flat, and has the name on it
        _draw_badges(image, face, unit, FRect(_SCAN_WIDTH + 2, 3, 37, head - 5), 2)
    else:
        image.blit(*name_on(face, unit))
        row = FRect(NAME_LEFT, head - _BADGE_ROW - 1, _NAME_WIDTH, _BADGE_ROW)
        _draw_badges(image, face, unit, row)
        _draw_caption(image, face, unit, row)
    if band := band_on(face, unit):
        gist_band.draw(image, face.gists, band, unit)
    _draw_strip(image, face, unit)
    _draw_mark(image, face, unit)
    return _framed(image, _METALS[face.finish][1], unit)


def _head_height(face: Face) -> int:
    """A scan of the printed card has its own text, and needs the room."""
    if not face.gists or (face.scan and face.stats):
        return _STRIP_TOP
    return _PLAIN_HEAD_HEIGHT if face.stats and not face.badges else _HEAD_HEIGHT


def band_on(face: Face, unit: float) -> Rect | None:
    """The place for what a card does, if it has one."""
    top, bottom = _head_height(face), _STRIP_TOP if face.stats else CARD.height
    if not face.gists or bottom - top < _LEAST_BAND:
        return None
    first, last = round(top * unit), round(bottom * unit)
    return Rect(0, first, round(CARD.width * unit), last - first)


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


def _scan(face: Face, unit: float) -> Surface | None:
    """It leaves room for the strip and the badges, which show the figures as they are now."""
    size = (round(_SCAN_WIDTH * unit), round(_head_height(face) * unit))
    return own_art.sized(face.scan, size, crop=False)


def _own_picture(face: Face, unit: float) -> Surface | None:
    size = (round((NAME_LEFT - 4) * unit), round(_head_height(face) * unit))
    return _scan(face, unit) or own_art.sized(face.picture, size, crop=True)


def _draw_picture(image: Surface, face: Face, unit: float, own: Surface | None) -> None:
    size = (image.width, round(_head_height(face) * unit))
    metal, edge = _METALS[face.finish]
    gilded = face.finish == "illuminati"
    dusk = (art.shade(face.colour, theme.INK, 0.42), art.shade(face.colour, theme.INK, 0.74))
    image.blit(art.gradient(size, theme.GILT[:3] if gilded else dusk))
    image.blit(
        _rays(image.width), (0, 0), Rect((0, (round(_STRIP_TOP * unit) - size[1]) // 2), size)
    )
    name, side = f"emblems/{face.emblem}", round(min(_head_height(face) - 7, 47) * unit)
    place = Rect(0, 0, side, side).move_to(center=((NAME_LEFT + 1) / 2 * unit, size[1] / 2 + unit))
    if own:
        alone = own.width > NAME_LEFT * unit and not face.badges
        middle = size[0] / 2 if alone else max(own.width / 2, (NAME_LEFT / 2 - 2) * unit)
        image.blit(own, own.get_rect(center=(middle, size[1] / 2)))
    else:
        emblem = art.reduced(name, side)
        if not gilded:
            image.blit(art.painted(emblem, "#000000B0"), place.move(1.3 * unit, 1.8 * unit))
        image.blit(art.painted(emblem, metal), place)
    image.fill(edge[-1], (0, size[1], size[0], max(round(0.6 * unit), 1)))


@cached
def _rays(width: int) -> Surface:
    """For the tallest picture, of which a shorter one shows the middle."""
    size = (width, max(round(width * _STRIP_TOP / CARD.width), 1))
    return pygame.transform.smoothscale(_drawn_rays(), size)


@cache
def _drawn_rays() -> Surface:
    """They are slow to draw, and so faint that one drawing serves every size."""
    return tokens.sunburst(_RAYS_SIZE, _RAYS_FOCUS)


def name_on(face: Face, unit: float) -> tuple[Surface, Rect]:
    """A card's name, and its place on the card."""
    style = Style(
        "label", round(18 * unit), theme.INK if face.finish == "illuminati" else "#FFFBF0"
    )
    height = _head_height(face) - 3 - (_BADGE_ROW if face.badges or face.caption else 3)
    name = lettering.block(face.name, style, (round(_NAME_WIDTH * unit), round(height * unit)))
    return name, name.get_rect(midleft=(NAME_LEFT * unit, (1.5 + height / 2) * unit))


def _draw_caption(image: Surface, face: Face, unit: float, row: FRect) -> None:
    if face.caption:
        style = Style("label", 14 * unit, theme.LIGHT_GOLD)
        caption = lettering.line(face.caption, style, round(row.width * unit))
        image.blit(caption, caption.get_rect(midleft=(row.left * unit, row.centery * unit)))


def _draw_mark(image: Surface, face: Face, unit: float) -> None:
    if face.mark:
        corner = Rect(0, 0, round(_MARK * unit), round(_MARK * unit))
        pygame.draw.rect(image, _GROUND, corner, border_bottom_right_radius=round(5 * unit))
        mark = art.picture(f"icons/{face.mark}", round((_MARK - 4) * unit), theme.LIGHT_GOLD)
        image.blit(mark, mark.get_rect(center=corner.move(0.7 * unit, 0.7 * unit).center))


def _draw_badges(image: Surface, face: Face, unit: float, area: FRect, columns: int = 0) -> None:
    """In one row, unless a number of columns is given."""
    columns = columns or max(len(face.badges), 1)
    across = min(_BADGE_ROW + 1, area.width / columns)
    down = min(_BADGE_ROW + 1, area.height / max(math.ceil(len(face.badges) / columns), 1))
    for index, (glyph, colour) in enumerate(face.badges):
        badge = tokens.badge(round((_BADGE_ROW - 0.5) * unit), f"glyphs/{glyph}", colour, "#E8E2D0")
        row, column = divmod(index, columns)
        image.blit(badge, ((area.left + across * column) * unit, (area.top + down * row) * unit))


def _draw_strip(image: Surface, face: Face, unit: float) -> None:
    middle = (_STRIP_TOP + CARD.height - 1) / 2 * unit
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
        centre, y = cell * (index + 0.5), middle - (3.2 * unit if labelled else 0)
        if index:
            image.fill("#34363E", (cell * index, middle - 8 * unit, 1, 16 * unit))
        number = lettering.line(
            stat.value, Style("label", (15.5 if labelled else 21) * unit, stat.colour)
        )
        icon = art.picture(f"icons/{stat.icon}", round(11 * unit), stat.colour + "C0")
        left = centre - (icon.width + 2 * unit + number.width) / 2
        image.blit(icon, icon.get_rect(midleft=(left, y + 0.5 * unit)))
        image.blit(number, number.get_rect(midleft=(left + icon.width + 2 * unit, y - 0.5 * unit)))
        if labelled:
            label = lettering.line(stat.label.upper(), Style("label", 7.2 * unit, theme.MUTED))
            image.blit(label, label.get_rect(center=(centre, middle + 7 * unit)))
