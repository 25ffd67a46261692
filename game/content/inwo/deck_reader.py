"""Gathers a deck from entries such as "2 x Hoax", whichever kind of file they stand in."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from game.content.inwo.deck_draft import MAX_CARDS, Draft
from game.content.names import Names, letters_of
from game.content.text import say
from game.rules.inwo.cards import Pack

_COUNT = r"(?P<copies>[0-9]+)"
_NAME = r"(?P<name>.+?)"
_TIMES = "[x*\N{MULTIPLICATION SIGN}]"
_APART = "[ ,;:\N{EN DASH}\N{EM DASH}-]+"
# The surest first. A card's name may start with an x, or start or end with a number, so an entry
# is read in every way until one gives a card.
_FORMS = [
    re.compile(form, re.IGNORECASE)
    for form in (
        rf"{_COUNT} ?{_TIMES} {_NAME}",
        rf"{_NAME} {_TIMES} ?{_COUNT}",
        rf"{_NAME} ?[(\[]{_TIMES}? ?{_COUNT} ?{_TIMES}?[)\]]",
        rf"[(\[]{_COUNT}{_TIMES}?[)\]] ?{_NAME}",
        rf"{_TIMES}?{_COUNT}{_APART}{_NAME}",
        rf"{_NAME}{_APART}{_COUNT} ?{_TIMES}?",
        rf"{_COUNT} ?{_TIMES}{_NAME}",
        rf"{_NAME}{_TIMES}{_COUNT}",
    )
]


class Entry(NamedTuple):
    name: str
    copies: int = 1


def _readings(text: str) -> Iterator[Entry]:
    for form in _FORMS:
        if match := form.fullmatch(text):
            yield Entry(match["name"], int(match["copies"]))


class DeckReader:
    def __init__(self, pack: Pack) -> None:
        self.draft = Draft()
        # How many cards the entries with mistakes may stand for.
        self.unread = 0
        self.pack = pack
        self._names = Names.of_cards("card", pack.cards, pack.cards)
        self._by_letters = {letters_of(name): self._names.find(name) for name in self._names}

    def entry(self, text: str) -> Entry:
        """The reading that names a card, or else the likeliest one."""
        text = re.sub(r"""^(["'])(.*)\1$""", r"\2", text)
        readings = [*_readings(text), Entry(text)]
        known = (each for each in (Entry(text), *readings) if self.card(each.name))
        return next(known, readings[0])

    def card(self, typed: str) -> str | None:
        return self._names.find(typed) or self._by_letters.get(letters_of(typed))

    def add(self, entry: Entry) -> list[str]:
        """Put the entry in the deck, or return its mistakes."""
        card, mistakes = self.card(entry.name), []
        if card is None:
            mistakes.append(self._names.unknown(entry.name))
        if entry.copies < 1:
            mistakes.append(say("decks.mistake.copies", found=entry.copies))
        elif self.draft.size + entry.copies > MAX_CARDS:
            mistakes.append(say("decks.mistake.cards", most=MAX_CARDS))
        if card and not mistakes:
            self.draft = self.draft.adding(card, self.pack, entry.copies)
        else:
            self.unread += max(entry.copies, 1)
        return mistakes
