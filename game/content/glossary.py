"""The game's terms, and where they stand in a text."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from game.content.text import say


class GlossaryEntry(NamedTuple):
    name: str
    # The words that call it up, in exactly this case.
    forms: tuple[str, ...]
    meaning: str


@cache
def entries() -> list[GlossaryEntry]:
    rows = (line.split(" | ") for line in say("glossary.entries").splitlines())
    found = [
        GlossaryEntry(name, tuple(forms.split(", ")), meaning) for name, forms, meaning in rows
    ]
    return sorted(found, key=lambda entry: entry.name.casefold())


@cache
def _by_form() -> dict[str, GlossaryEntry]:
    return {form: entry for entry in entries() for form in entry.forms}


@cache
def pattern() -> re.Pattern[str]:
    longest_first = sorted(_by_form(), key=len, reverse=True)
    return re.compile(rf"\b(?:{'|'.join(map(re.escape, longest_first))})\b")


def find(text: str) -> Iterator[tuple[GlossaryEntry, int, int]]:
    """Each term at its first mention, with that mention's start and end."""
    seen = set[GlossaryEntry]()
    for match in pattern().finditer(text):
        if (entry := _by_form()[match[0]]) not in seen:
            seen.add(entry)
            yield entry, match.start(), match.end()
