"""Finds a card or an alignment by its name as people type it."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import Protocol, Self

from game.errors import did_you_mean

# A suggestion searches all the names, so a file full of mistakes gets only so many.
_MOST_SUGGESTIONS = 25


class Renamed(Protocol):
    @property
    def printed_name(self) -> str: ...


def as_typed(text: str) -> str:
    """Without what a Mac or a web page adds: accents as separate marks, and no-break spaces."""
    return unicodedata.normalize("NFC", text).replace("\N{NO-BREAK SPACE}", " ").strip()


# Every game that is set up folds each name of its pack.
@lru_cache(maxsize=4096)
def fold(name: str) -> str:
    """What is left of a name without case, spacing, full stops, curly quotes or a leading "The"."""
    plain = unicodedata.normalize("NFKC", name).casefold().replace(".", "")
    plain = plain.replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")
    return " ".join(plain.split()).removeprefix("the ")


def letters_of(name: str) -> str:
    """People leave out the marks in "Upheaval!" and "Murphy's Law", or type other ones."""
    return "".join(filter(str.isalnum, fold(name.replace("_", " ").strip("\"'\u201c\u2018"))))


def words_of(text: str) -> list[str]:
    return re.findall(r"\w+", fold(text))


class Names:
    def __init__(self, what: str, names: Iterable[str], aliases: Mapping[str, str] = {}) -> None:
        self._what = what
        proper = list(names)
        self._names = [*proper, *aliases]
        self._by_spelling = {fold(alias): name for alias, name in aliases.items()}
        self._by_spelling |= {fold(name): name for name in proper}
        self._suggestions: dict[str, str] = {}

    @classmethod
    def of_cards(cls, what: str, cards: Mapping[str, Renamed], keys: Iterable[str]) -> Self:
        """A renamed card also answers to its printed name, which means its first copy."""
        names = list(keys)
        printed = {cards[key].printed_name: key for key in reversed(names)}
        return cls(what, names, {alias: key for alias, key in printed.items() if alias})

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def find(self, typed: str) -> str | None:
        return self._by_spelling.get(fold(typed))

    def suggestion(self, typed: str) -> str:
        if typed not in self._suggestions and len(self._suggestions) < _MOST_SUGGESTIONS:
            self._suggestions[typed] = did_you_mean(typed, self._names)
        return self._suggestions.get(typed, "")

    def unknown(self, typed: str) -> str:
        return f'there is no {self._what} "{typed[:100]}"{self.suggestion(typed[:100])}'
