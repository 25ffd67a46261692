"""The band on a card's face that says what it does, in the fullest wording that can be read."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect, Surface

from game.ui import art, lettering, theme
from game.ui.theme import Style

_PAPER = "#EFE6CE"
_STAR = "#8A4B00"
# In the units of a card 150 wide.
_MARGIN = 4
_STAR_SIDE = 10
_LARGEST = 18
_LEAST = 13
_LEAST_IF_LARGE = 9.5
# In pixels.
_LEGIBLE = 10
_LARGE_FROM = 280


class Setting(NamedTuple):
    lines: tuple[str, ...]
    size: int
    more: bool


def setting(gists: Sequence[tuple[str, bool]], band: Rect, unit: float) -> Setting:
    """The first wording that fits at a size that reads; failing that, the last, however small."""
    large = band.width >= _LARGE_FROM
    least = max((_LEAST_IF_LARGE if large else _LEAST) * unit, _LEGIBLE)
    most_lines = 3 if large else 2
    largest = Style("label", _LARGEST * unit)
    for words, more in gists:
        box = (_room(band, unit, more), band.height - unit)
        lines, size = lettering.fitted(words, largest, box)
        # A line for each effect, or else for a condition and its effect, if that is no smaller.
        joint = next((mark for mark in ",:" if f"{mark} " in words), "")
        if len(lines) > 1 and joint and "\n" not in words:
            parted = lettering.fitted(words.replace(f"{joint} ", f"{joint}\n"), largest, box)
            if parted[1] >= size and 1 < len(parted[0]) <= most_lines:
                lines, size = parted
        if size >= int(least) and len(lines) <= most_lines:
            break
    return Setting(lines, size, more)


def _room(band: Rect, unit: float, more: bool) -> float:
    return band.width - (2 * _MARGIN + (_STAR_SIDE if more else 0)) * unit


def draw(image: Surface, gists: Sequence[tuple[str, bool]], band: Rect, unit: float) -> None:
    """A star at its end, as for a footnote, says that the card's text has more."""
    lines, size, more = setting(gists, band, unit)
    image.fill(_PAPER, band)
    middle = band.centerx - (_STAR_SIDE / 2 * unit if more else 0)
    room = _room(band, unit, more) + _MARGIN / 2 * unit
    for row, line in enumerate(lettering.snug(lines, Style("label", size, theme.INK), room)):
        y = band.centery + ((row - (len(lines) - 1) / 2) * lettering.TIGHT_LEADING - 0.06) * size
        image.blit(line, line.get_rect(center=(middle, y)))
    if more:
        star = art.picture("icons/ability", round(_STAR_SIDE * unit), _STAR)
        image.blit(star, star.get_rect(midright=(band.right - 3 * unit, band.centery)))
