"""Gathers a deck from entries such as "2 x Hoax", whichever kind of file they stand in."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from game.content.inwo import deck_entries, deck_names
from game.content.inwo.deck_draft import MAX_CARDS, DeckDraft
from game.content.inwo.deck_entries import Entry
from game.content.text import say
from game.rules.inwo.cards import Pack

MAX_ENTRY = 200
# A guess searches all the names, so a file full of mistakes gets only so many.
_MOST_GUESSED = 60
_LONGEST_TOLD = 100


class Mistake(NamedTuple):
    line: int
    cause: str
    # The name that is no card's, if that is the cause, and the cards that it may stand for.
    unknown: str = ""
    guesses: tuple[str, ...] = ()

    @property
    def with_guess(self) -> str:
        if not self.guesses:
            return self.cause
        return say("decks.mistake.guess", cause=self.cause, card=self.guesses[0])


class DeckReader:
    def __init__(self, pack: Pack, meant: Mapping[str, str] = {}, *, guessing: bool = True) -> None:
        """`meant` gives the card that the player has chosen for an unknown name."""
        self.pack, self._meant, self._guessing = pack, meant, guessing
        self._names = deck_names.of(pack)
        self._guessed: dict[str, tuple[str, ...]] = {}
        self.draft = DeckDraft()
        self.mistakes: list[Mistake] = []
        # The lines that were passed over for their looks alone.
        self.skipped: list[Mistake] = []
        # How many cards the entries with mistakes may stand for.
        self.unread = 0

    def card(self, typed: str) -> str | None:
        found = map(self._names.find, deck_entries.without_tags(typed))
        return self._meant.get(typed) or next(filter(None, found), None)

    def known_entry(self, text: str) -> Entry | None:
        """The first reading that names a card."""
        return next((each for each in self._readings(text) if self.card(each.name)), None)

    def entry(self, text: str) -> Entry:
        """The reading that names a card, or else the likeliest one."""
        return self.known_entry(text) or self._likeliest(text)

    def _readings(self, text: str) -> Iterator[Entry]:
        yield Entry(text)
        yield from self._counted(text)
        for entry in deck_entries.with_counts(text):
            # In "Texas - Hoax x2" the count may be the remark's.
            if text.startswith(entry.name) and not entry.name.endswith((")", "]")):
                continue
            names = self._before_remarks(entry.name, counted=True)
            yield from (Entry(name, entry.copies) for name in names)
        for start in self._before_remarks(text, counted=True):
            yield from self._counted(start)
        yield from map(Entry, self._before_remarks(text, counted=False))

    def _counted(self, text: str) -> Iterator[Entry]:
        *_, bare = deck_entries.without_tags(text)
        for each in dict.fromkeys((text, bare)):
            yield from deck_entries.with_counts(each)

    def _before_remarks(self, text: str, *, counted: bool) -> Iterator[str]:
        """What may be another card, or the only count, is never taken for a remark."""
        for start, remark in deck_entries.with_remarks(text):
            if not counted and deck_entries.may_hold_a_count(remark):
                return
            parts = [remark, *re.split("[,;] ?", remark)[:3]]
            names = {*parts, *(each.name for each in deck_entries.with_counts(remark))}
            if set(map(self._names.find, names)) - {None, self.card(start)}:
                return
            yield start

    def _likeliest(self, text: str) -> Entry:
        starts = (*reversed(list(self._before_remarks(text, counted=True))), text)
        counted = (entry for start in starts for entry in deck_entries.with_counts(start))
        *_, shortest = text, *self._before_remarks(text, counted=False)
        return next(counted, Entry(shortest))

    def add(self, line: int, entry: Entry) -> None:
        """Put the entry in the deck, or note its mistakes."""
        card, told = self.card(entry.name), len(self.mistakes)
        if card is None:
            cause = say("decks.mistake.unknown", name=entry.name[:_LONGEST_TOLD])
            self.mistakes.append(Mistake(line, cause, entry.name, self._guesses(entry.name)))
        if entry.copies < 1:
            self.mistakes.append(Mistake(line, say("decks.mistake.copies", found=entry.copies)))
        elif self.draft.size + entry.copies > MAX_CARDS:
            self.mistakes.append(Mistake(line, say("decks.mistake.cards", most=MAX_CARDS)))
        if card and len(self.mistakes) == told:
            self.draft = self.draft.adding(card, self.pack, entry.copies)
        else:
            self.unread += max(entry.copies, 1)

    def refuse(self, line: int, code: str, **values: object) -> None:
        """Note a part that cannot be read, and so may hold any number of cards."""
        self.mistakes.append(Mistake(line, say(f"decks.mistake.{code}", **values)))
        self.unread += MAX_CARDS

    def skip(self, line: int, text: str) -> None:
        self.skipped.append(Mistake(line, say("decks.skipped", text=text[:_LONGEST_TOLD])))

    def _guesses(self, typed: str) -> tuple[str, ...]:
        if self._guessing and typed not in self._guessed and len(self._guessed) < _MOST_GUESSED:
            found = map(self._names.guesses, deck_entries.without_tags(typed))
            self._guessed[typed] = next(filter(None, found), ())
        return self._guessed.get(typed, ())
