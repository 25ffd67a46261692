"""Finds a font for each part of a text: its typeface's, else Noto Sans, else the system's."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, lru_cache
from itertools import groupby
from typing import NamedTuple

import pygame
import pygame.freetype
from pygame import Font

from game.font_files import packaged
from game.ui.theme import Typeface

# Those of Windows, macOS and Linux that have the scripts which Noto Sans lacks.
_SYSTEM_FAMILIES = (
    *("Segoe UI", "Microsoft YaHei", "Yu Gothic", "Malgun Gothic", "Nirmala UI", "Leelawadee UI"),
    *("Segoe UI Symbol", "PingFang SC", "Hiragino Sans GB", "Apple SD Gothic Neo"),
    *("Arial Unicode MS", "Noto Sans CJK SC", "Noto Sans Arabic", "Noto Sans Hebrew"),
    *("Noto Sans Thai", "WenQuanYi Micro Hei", "Droid Sans Fallback", "DejaVu Sans"),
)
# A fallback's letters are larger than the typefaces' own, and must fit in their lines.
_FALLBACK_SHARE = 0.92
# The scripts whose letters join or change places, by the first word of a letter's Unicode name.
_SHAPED = {"ARABIC": "Arab", "HEBREW": "Hebr", "DEVANAGARI": "Deva", "THAI": "Thai"}
_RIGHT_TO_LEFT = ("Arab", "Hebr")
# pygame raises for these, which stand for the bytes of a file's name that are not text.
_REFUSED = re.compile("[\0\ud800-\udfff]")


class _Source(NamedTuple):
    path: str
    script: str = ""


@cache
def _on_the_system() -> list[str]:
    """Listing the system's fonts is slow, so it waits for a character that needs one."""
    installed = set(pygame.font.get_fonts())
    names = (family.replace(" ", "").lower() for family in _SYSTEM_FAMILIES)
    return [path for name in names if name in installed and (path := pygame.font.match_font(name))]


def _candidates(typeface: Typeface) -> Iterator[str]:
    yield packaged(typeface)
    yield packaged("fallback")
    yield from _on_the_system()


@cache
def _glyphs(path: str) -> pygame.freetype.Font | None:
    """pygame.font cannot tell a missing glyph from any other, but pygame.freetype can."""
    with suppress(OSError):
        return pygame.freetype.Font(path, 16)
    return None


@lru_cache(maxsize=4096)
def _has(path: str, character: str) -> bool:
    glyphs = _glyphs(path)
    return glyphs is not None and all(glyphs.get_metrics(character))


def _has_all(path: str, text: str) -> bool:
    return all(_has(path, character) for character in text)


def _file_with(text: str, typeface: Typeface) -> str | None:
    return next((path for path in _candidates(typeface) if _has_all(path, text)), None)


def lacking(text: str) -> str:
    """The characters that no font here can draw."""
    return "".join(each for each in dict.fromkeys(text) if not _file_with(each, "body"))


def _script_of(text: str) -> str:
    first_words = (unicodedata.name(each, "").partition(" ")[0] for each in text)
    return next((_SHAPED[word] for word in first_words if word in _SHAPED), "")


def _pieces(text: str, typeface: Typeface) -> Iterator[tuple[_Source, str]]:
    """A word stays in one font, if any has the whole of it and it runs one way."""
    for word in re.findall(r"\S+\s*|\s+", text):
        two_ways = _script_of(word) in _RIGHT_TO_LEFT and re.search("[!-~]", word)
        whole = None if two_ways else _file_with(word.strip(), typeface)
        for piece in [word] if whole else word:
            path = whole or _file_with(piece, typeface) or packaged(typeface)
            yield _Source(path, _script_of(piece)), piece


@lru_cache(maxsize=512)
def _stretches(text: str, typeface: Typeface) -> list[tuple[_Source, str]]:
    found: list[tuple[_Source, str]] = []
    for source, pieces in groupby(_pieces(text, typeface), key=lambda piece: piece[0]):
        words = "".join(piece for _, piece in pieces)
        found.append((source, words.rstrip()))
        # In a stretch that runs right to left, the last space would come out at the wrong end.
        found.append((_Source(packaged(typeface)), words.removeprefix(words.rstrip())))
    return [(source, words) for source, words in found if words]


@lru_cache(maxsize=192)
def _font(source: _Source, typeface: Typeface, size: int) -> Font:
    is_own = source.path == packaged(typeface)
    font = Font(source.path, size if is_own else round(size * _FALLBACK_SHARE))
    # pygame cannot pick a variable font's weight. Emboldened, a Chinese character would clog.
    font.bold = typeface == "title" and (is_own or source.path == packaged("fallback"))
    if source.script:
        font.set_script(source.script)
    if source.script in _RIGHT_TO_LEFT:
        font.set_direction(pygame.DIRECTION_RTL)
    return font


def own(typeface: Typeface, size: int) -> Font:
    return _font(_Source(packaged(typeface)), typeface, size)


def runs(text: str, typeface: Typeface, size: int) -> list[tuple[Font, str]]:
    """The text in parts, from left to right, each with the font that draws it."""
    text = _REFUSED.sub("\N{REPLACEMENT CHARACTER}", text)
    if text.isascii() or _has_all(packaged(typeface), text):
        return [(own(typeface, size), text)]
    stretches = _stretches(text, typeface)
    return [(_font(source, typeface, size), words) for source, words in stretches]


def start() -> None:
    """Call when a window opens: fonts do not outlive pygame.quit."""
    pygame.font.init()
    pygame.freetype.init()
    _font.cache_clear()
    _glyphs.cache_clear()
