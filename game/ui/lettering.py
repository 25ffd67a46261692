"""Cached, rendered text. Sizes here are in pixels."""

import re
import string
from collections.abc import Callable
from functools import lru_cache, partial

import pygame
from pygame import Surface

from game.ui import access, art, fonts
from game.ui.picture_cache import cached
from game.ui.theme import Style, Typeface

_SMALLEST_SHARE = 0.78
LEADING = 1.24
TIGHT_LEADING = 1.02
_RULER_SIZE = 100
# Words whose letters add up to this share of a width fit it, however the font shapes them.
_SAFE_SHARE = 0.8
_PLAIN_LETTER = re.compile("[0-9A-Za-z]")
_LEAST_SIZE = 4
_USUAL_LETTERS = string.ascii_letters + string.digits + " .,:;%+-'()…"


def _oversampling(style: Style) -> int:
    """Small bold or italic letters run together unless they are drawn large and reduced."""
    return 3 if style.typeface in ("title", "quip") and style.size < 32 else 1


def _drawn_size(style: Style) -> int:
    return max(round(style.size), 4) * _oversampling(style)


def learn_letters(style: Style, letters: str = _USUAL_LETTERS) -> None:
    """A font takes far longer over a letter the first time that it draws it."""
    _rendered(letters, style, "#FFFFFF")
    _span(letters, style.typeface)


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
    if max_width is not None and not _fits(text, style, max_width):
        smallest = style.size * _SMALLEST_SHARE
        while width_of(text, style) > max_width and style.size - 1 >= smallest:
            # Straight to about the right size, as each new one has its font opened.
            excess = int(style.size * (1 - max_width / width_of(text, style)))
            style = style.sized(style.size - min(max(excess, 1), int(style.size - smallest)))
        while width_of(text, style) > max_width and len(text) > 1:
            text = text[:-2].rstrip() + "…"
    return text, style


@cached
def line(text: str, style: Style, max_width: int | None = None) -> Surface:
    text, style = squeezed(text, style, max_width)
    # pygame refuses text with no width, such as a lone accent typed as a name.
    if not (_PLAIN_LETTER.search(text) or width_of(text, style)):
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
    return _wrapped(text, lambda words: _fits(words, style, width))


def _fits(text: str, style: Style, width: int) -> bool:
    rough = _span(text, style.typeface) * max(style.size, _LEAST_SIZE)
    return rough <= width * _SAFE_SHARE or width_of(text, style) <= width


def _wrapped(text: str, fits: Callable[[str], bool]) -> tuple[str, ...]:
    lines: list[str] = []
    for paragraph in text.split("\n"):
        current = ""
        for word in re.sub(r"/(?=[^\W\d])", "/ ", paragraph).split():
            longer = current + word if current.endswith("/") else f"{current} {word}".lstrip()
            if current and not fits(longer):
                lines.append(current)
                longer = word
            current = longer
        lines.append(current)
    return tuple(lines)


@lru_cache(maxsize=1024)
def _advance(character: str, typeface: Typeface) -> float:
    return width_of(character, Style(typeface, _RULER_SIZE)) / _RULER_SIZE


@lru_cache(maxsize=1024)
def _span(text: str, typeface: Typeface) -> float:
    """About its width at size 1. Adding up letters is far quicker than having a font shape them."""
    return sum(_advance(character, typeface) for character in text)


def _within(room: float, typeface: Typeface, text: str) -> bool:
    return _span(text, typeface) <= room


def _rung(size: float) -> int:
    """The next size down among a few, so that a font draws each letter once and then has it."""
    step = 1 if size < 14 else 2 if size < 24 else 3 if size < 36 else 4
    return max(int(size) // step * step, _LEAST_SIZE)


def fitted(text: str, style: Style, size: tuple[float, float]) -> tuple[tuple[str, ...], int]:
    """Tightly set lines, and the largest size up to the style's at which they fit a box."""
    trial = _rung(style.size)
    while True:
        fits = partial(_within, size[0] / trial, style.typeface)
        rows = size[1] // (trial * TIGHT_LEADING)
        lines = _wrapped(text, fits) if rows > 1 else (text.replace("\n", " "),)
        if trial <= _LEAST_SIZE or (len(lines) <= rows and all(map(fits, lines))):
            return lines, trial
        trial = _rung(trial - 1)


def snug(lines: tuple[str, ...], style: Style, width: float) -> list[Surface]:
    """Fitted lines, drawn. Small letters snap to whole pixels, and may outgrow their measure."""
    while True:
        rendered = [line(words, style) for words in lines]
        if style.size <= _LEAST_SIZE or all(each.width <= width for each in rendered):
            return rendered
        style = style.sized(_rung(style.size - 1))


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
