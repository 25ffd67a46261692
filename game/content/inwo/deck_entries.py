"""The ways to read an entry such as "NWO: Gun Control x2 - against Texas"."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from game.content.inwo.deck_names import NUMBERS

_NUMBER = rf"[0-9]+|\b(?a:{'|'.join(NUMBERS)})\b"
_COUNT = rf"(?P<copies>{_NUMBER})"
_NAME = r"(?P<name>.+?)"
_TIMES = "[x*\N{MULTIPLICATION SIGN}]"
_COPIES = f"(?:{_TIMES}|cop(?:y|ies)|cards?|times|of them)"
_APART = "[ ,;:=\N{EN DASH}\N{EM DASH}-]+"
# The surest first. A card's name may start with an x, or start or end with a number, so an entry
# is read in every way until one gives a card.
_FORMS = [
    re.compile(form, re.IGNORECASE)
    for form in (
        rf"{_COUNT} ?{_COPIES}(?: of)? {_NAME}",
        rf"{_NAME} {_TIMES} ?{_COUNT}",
        rf"{_NAME} ?[(\[]{_TIMES}? ?{_COUNT} ?{_COPIES}?[)\]]",
        rf"[(\[]{_TIMES}?{_COUNT}{_TIMES}?[)\]] ?{_NAME}",
        rf"{_TIMES}?{_COUNT}{_APART}{_NAME}",
        rf"{_NAME}{_APART}{_COUNT} ?{_COPIES}?",
        rf"{_COUNT} ?{_TIMES}{_NAME}",
        rf"{_NAME}{_TIMES}{_COUNT}",
    )
]
_LONE_COUNT = re.compile(rf"{_TIMES}? ?(?P<copies>-?(?:{_NUMBER}))(?:[.,]00?)? ?{_COPIES}?", re.I)
_SOME_COUNT = re.compile(
    rf"^({_NUMBER})( |,|$)|(^| ){_TIMES} ?[0-9]|({_NUMBER}) ?{_COPIES}(\W|$)|twice", re.I
)

_TAG = (
    r"\b(?:n\.?w\.?o|new world order|goal|plot|group|resource|illuminati|disaster|assassination"
    r"|place|personality|organi[sz]ation|artifact|gadget|red|blue|yellow|lead|puppet|starting)s?\b"
)
_AROUND_TAG = "[][(){} .,:/\N{EN DASH}\N{EM DASH}-]"
_FIRST_TAG = re.compile(rf"^[(\[{{]?{_TAG}{_AROUND_TAG}+", re.IGNORECASE)
_LAST_TAG = re.compile(rf"(?:[:,] | [-\u2013\u2014] | ?[(\[{{]| ){_TAG}[)\]}}]?$", re.IGNORECASE)
_MOST_TAGS = 3

_REMARK_START = re.compile(r" ?[(\[{]| ?(?:--+|[\u2013\u2014]|<-+|-+>) ?| - |: ")
_MOST_REMARK_STARTS = 4


class Entry(NamedTuple):
    name: str
    copies: int = 1


def _number(written: str) -> int:
    return NUMBERS.get(written.casefold()) or int(written)


def count_in(cell: str) -> int | None:
    """The number of copies, if the text says that and nothing more."""
    match = _LONE_COUNT.fullmatch(unicodedata.normalize("NFKC", cell))
    return _number(match["copies"]) if match else None


def may_hold_a_count(remark: str) -> bool:
    return bool(_SOME_COUNT.search(remark))


def with_counts(text: str) -> Iterator[Entry]:
    """Each way to read the text as a name and a number of copies."""
    for form in _FORMS:
        if match := form.fullmatch(text):
            yield Entry(match["name"], _number(match["copies"]))


def _peeled(tag: re.Pattern[str], text: str) -> Iterator[str]:
    for _ in range(_MOST_TAGS + 1):
        yield text
        text, found = tag.subn("", text, count=1)
        if not (found and text):
            return


def without_tags(text: str) -> Iterator[str]:
    """The text as it is, then with fewer and fewer kinds and colours: Red Scare keeps its Red."""
    for rest in _peeled(_FIRST_TAG, text):
        yield from _peeled(_LAST_TAG, rest)


def with_remarks(text: str) -> Iterator[tuple[str, str]]:
    """Each way to part the text into an entry and a remark, the shortest remark first."""
    starts = islice(_REMARK_START.finditer(text, 1), _MOST_REMARK_STARTS)
    for start in reversed(list(starts)):
        yield text[: start.start()], text[start.end() :].strip(")]} ")
