"""Finds a card or an alignment by its name as people type it."""

import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from typing import Protocol, Self

from game.errors import did_you_mean


class Renamed(Protocol):
    @property
    def printed_name(self) -> str: ...


def fold(name: str) -> str:
    """What is left of a name without case, spacing, full stops, curly quotes or a leading "The"."""
    plain = unicodedata.normalize("NFKC", name).casefold().replace(".", "")
    plain = plain.replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")
    return " ".join(plain.split()).removeprefix("the ")


class Names:
    def __init__(self, what: str, names: Iterable[str]) -> None:
        self._what = what
        self._names = list(names)
        self._by_spelling = {fold(name): name for name in self._names}

    @classmethod
    def of_cards(cls, what: str, cards: Mapping[str, Renamed], keys: Iterable[str]) -> Self:
        """A renamed card also answers to its printed name."""
        names = cls(what, keys)
        for key in names._names[:]:
            if printed := cards[key].printed_name:
                names._names.append(printed)
                names._by_spelling.setdefault(fold(printed), key)
        return names

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def find(self, typed: str) -> str | None:
        return self._by_spelling.get(fold(typed))

    def unknown(self, typed: str) -> str:
        return f'there is no {self._what} "{typed}"{did_you_mean(typed, self._names)}'
