"""Cached, rendered text. Sizes here are in pixels."""

import re
from functools import lru_cache

import pygame
from pygame import Surface

from game.ui import access, art, fonts
from game.ui.picture_cache import cached
from game.ui.theme import Style

_SMALLEST_SHARE = 0.78
LEADING = 1.24
TIGHT_LEADING = 1.02
_RULER_SIZE = 60
_LEAST_SIZE = 4


def _oversampling(style: Style) -> int:
    """Small bold or italic letters run together unless they are drawn large and reduced."""
    return 3 if style.typeface in ("title", "quip") and style.size < 32 else 1


def _drawn_size(style: Style) -> int:
    return max(round(style.size), 4) * _oversampling(style)


@lru_cache(maxsize=2048)
def width_of(text: str, style: Style) -> int:
    runs = fonts.runs(text, style.typeface, _drawn_size(style))
    return sum(font.size(words)[0] for font, words in runs) // _oversampling(style)


def _rendered(text: str, style: Style, colour: str) -> Surface:
    """Other fonts stand on the baseline of the style's own, in a line of its height."""
    own = fonts.own(style.typeface, _drawn_size(style))
    runs = fonts.runs(text, style.typeface, _drawn_size(style))
    if runs == [(own, text)]:
        return own.render(text, True, colour)
    widths = [font.size(words)[0] for font, words in runs]
    image, left = art.blank((sum(widths), own.get_height())), 0
    for (font, words), width in zip(runs, widths, strict=True):
        if width:
            top = own.get_ascent() - font.get_ascent()
            image.blit(font.render(words, True, colour), (left, top))
        left += width
    return image


@lru_cache(maxsize=512)
def squeezed(text: str, style: Style, max_width: int | None) -> tuple[str, Style]:
    """Made a little smaller to fit a width and, failing that, cut short."""
    if max_width is not None:
        smallest = style.size * _SMALLEST_SHARE
        while width_of(text, style) > max_width and style.size - 1 >= smallest:
            style = style.sized(style.size - 1)
        while width_of(text, style) > max_width and len(text) > 1:
            text = text[:-2].rstrip() + "…"
    return text, style


@cached
def line(text: str, style: Style, max_width: int | None = None) -> Surface:
    text, style = squeezed(text, style, max_width)
    # pygame refuses text with no width, such as a lone accent typed as a name.
    if not width_of(text, style):
        return art.blank((1, 1))
    factor = _oversampling(style)
    if isinstance(style.colour, str) and factor == 1:
        return _rendered(text, style, access.shown(style.colour))
    white = _rendered(text, style, "#FFFFFF").convert_alpha()
    if factor > 1:
        white = pygame.transform.smoothscale_by(white, 1 / factor)
    return art.painted(white, style.colour)


@lru_cache(maxsize=512)
def wrap(text: str, style: Style, width: int) -> tuple[str, ...]:
    lines: list[str] = []
    for paragraph in text.split("\n"):
        current = ""
        for word in re.sub(r"/(?=[^\W\d])", "/ ", paragraph).split():
            longer = current + word if current.endswith("/") else f"{current} {word}".lstrip()
            if current and width_of(longer, style) > width:
                lines.append(current)
                longer = word
            current = longer
        lines.append(current)
    return tuple(lines)


def fitted(text: str, style: Style, size: tuple[float, float]) -> tuple[tuple[str, ...], int]:
    """Tightly set lines, and the largest size up to the style's at which they fit a box.

    Words are measured at one size and scaled, as opening a font at each size tried is slow.
    """
    ruler, trial = Style(style.typeface, _RULER_SIZE), max(int(style.size), _LEAST_SIZE)
    while True:
        room, rows = int(size[0] * _RULER_SIZE / trial), size[1] // (trial * TIGHT_LEADING)
        lines = wrap(text, ruler, room) if rows > 1 else (text,)
        fits = len(lines) <= rows and all(width_of(words, ruler) <= room for words in lines)
        if fits or trial <= _LEAST_SIZE:
            return lines, trial
        trial -= max(trial // 14, 1)


def snug(lines: tuple[str, ...], style: Style, width: float) -> list[Surface]:
    """Fitted lines, drawn. Small letters snap to whole pixels, and may outgrow their measure."""
    while True:
        rendered = [line(words, style) for words in lines]
        if style.size <= _LEAST_SIZE or all(each.width <= width for each in rendered):
            return rendered
        style = style.sized(style.size - 1)


def block(text: str, style: Style, size: art.Size) -> Surface:
    """Tightly set text at the largest size, up to the style's, that fits a box."""
    lines, fitting = fitted(text, style, size)
    rendered = snug(lines, style.sized(fitting), size[0])
    step = round(fitting * TIGHT_LEADING)
    image = art.blank((size[0], size[1] + step))
    top = (image.height - len(lines) * step) / 2
    for row, each in enumerate(rendered):
        image.blit(each, each.get_rect(centery=top + (row + 0.5) * step))
    return image
