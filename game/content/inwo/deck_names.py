"""Finds the card that a deck list means, or guesses at it."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from functools import lru_cache
from itertools import islice

from game.content.names import Names, fold
from game.rules.inwo.cards import Pack

_COUNTING = (
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen twenty"
)
NUMBERS = {word: number for number, word in enumerate(_COUNTING.split(), start=1)}
_SAME_AS = {word: str(number) for word, number in NUMBERS.items()} | {
    "ii": "2",
    "iii": "3",
    "thirty": "30",
    "thousand": "1000",
    "n": "and",
}
_ARTICLES = ("the", "a", "an")
_SMALL_WORDS = (*_ARTICLES, "and", "at", "for", "in", "is", "of", "on", "to")
_MOST_GUESSES = 3
_SHORT_NAME = 5
_LONG_NAME_WORDS = 4
_LONGEST_COMPARED = 100


def _words(name: str) -> list[str]:
    """Without marks, accents or an article, and with "and" and numbers written in one way."""
    plain = unicodedata.normalize("NFKD", fold(name)).removesuffix(", the")
    plain = re.sub(r"['`\u2018\u0300-\u036f]", "", re.sub("[&+]", " and ", plain))
    plain = re.sub(r"\btwenty[ -]three\b", "23", re.sub(r"\band a half\b", "1/2", plain))
    words = re.findall(r"[^\W_]+", plain)
    return words[1:] if len(words) > 1 and words[0] in _ARTICLES else words


def _spellings(name: str) -> tuple[str, str]:
    words = _words(name)
    return "".join(words), "".join(_SAME_AS.get(word, word) for word in words)


def _in_any_order(name: str) -> tuple[str, ...]:
    """Nothing for a short name, whose words in another order may well mean something else."""
    words = _words(name)
    return tuple(sorted(words)) if len(words) >= _LONG_NAME_WORDS else ()


def _shortened(word: str, length: int) -> tuple[str, ...]:
    """Three letters or more may be followed by the word's last, as in "Intl"."""
    start = word[:length]
    return (start, start + word[-1]) if length > 2 else (start,)


def _abbreviates(letters: str, words: Sequence[str]) -> bool:
    """Whether the letters shorten these words, as in "Intl Weather Org". Small ones may go."""
    reached = {0}
    for word in words:
        further = {
            start + len(short)
            for start in reached
            for length in range(1, len(word) + 1)
            for short in _shortened(word, length)
            if letters.startswith(short, start)
        }
        reached = further | reached if word in _SMALL_WORDS else further
    return len(letters) in reached


class CardNames:
    def __init__(self, printed_names: Sequence[tuple[str, str]]) -> None:
        """Each card comes with the name that it was printed under, if that is another."""
        cards = [card for card, _ in printed_names]
        aliases = {printed: card for card, printed in reversed(printed_names) if printed}
        self._exact = Names("card", cards, aliases)
        known = aliases | {card: card for card in cards}
        self._words = [(_words(name), card) for name, card in known.items()]
        self._loose = {way: card for name, card in known.items() for way in _spellings(name) if way}
        self._jumbled = {way: card for name, card in known.items() if (way := _in_any_order(name))}

    def find(self, typed: str) -> str | None:
        if card := self._exact.find(typed):
            return card
        written, in_figures = _spellings(typed)
        ways = (written, in_figures, written.removesuffix("s"), written.removesuffix("es"))
        found = next((self._loose[way] for way in ways if way in self._loose), None)
        return found or self._jumbled.get(_in_any_order(typed))

    def guesses(self, typed: str) -> tuple[str, ...]:
        """The likeliest first. None is better than a far-fetched one."""
        found = dict.fromkeys(self._guesses(typed[:_LONGEST_COMPARED]))
        return tuple(islice(found, _MOST_GUESSES))

    def _guesses(self, typed: str) -> Iterator[str]:
        words, (written, in_figures) = _words(typed), _spellings(typed)
        if len(written) < 2:
            return
        yield from (self._loose[way] for way in get_close_matches(written, self._loose, cutoff=0.8))
        for name, card in self._words:
            if set(words) <= set(name) and not set(words) <= set(_SMALL_WORDS):
                yield card
        for name, card in self._words:
            if _abbreviates(written, name) or _abbreviates(in_figures, name):
                yield card
        for name, card in self._words:
            begins_alike = len(written) > 3 and "".join(name).startswith(written)
            if begins_alike or (name and words[: len(name)] == name):
                yield card
        # One slip in a short name is a large part of it.
        if len(written) <= _SHORT_NAME:
            close = get_close_matches(written, self._loose, cutoff=0.65)
            yield from (self._loose[way] for way in close if way[0] == written[0])


_shared = lru_cache(maxsize=4)(CardNames)


def of(pack: Pack) -> CardNames:
    """Made once for all the lists that are read against a pack."""
    return _shared(tuple((key, card.printed_name) for key, card in pack.cards.items()))
