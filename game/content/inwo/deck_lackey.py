"""Reads a deck that LackeyCCG has saved: a <card> with a <name> for each copy, in zones."""

import re
from collections import defaultdict
from dataclasses import replace
from typing import NamedTuple
from xml.parsers import expat

from game.content.document import MAX_DEPTH
from game.content.inwo import deck_names
from game.content.inwo.deck_draft import MAX_DESCRIPTION, MAX_NAME
from game.content.inwo.deck_entries import Entry
from game.content.inwo.deck_lines import shown
from game.content.inwo.deck_reader import MAX_ENTRY, DeckReader

_START = re.compile(r"[\s\ufeff]*<([?!]|deck\b)", re.IGNORECASE)
# Such files have "Savings & Loan Scam" as it is printed, which XML does not allow.
_BARE_AMPERSAND = re.compile(r"&(?!#?\w+;)")
# A card that was printed with several pictures has a number for each.
_PICTURE_NUMBER = re.compile(r" [1-9]$")


class _RefusedError(Exception):
    """Its argument is the mistake's code."""


class _Card(NamedTuple):
    line: int
    leads: bool
    name_parts: list[str]


class _CardCollector:
    def __init__(self) -> None:
        self.cards: list[_Card] = []
        self.meta = defaultdict[str, str](str)
        self._open: list[str] = []
        self._leading = False
        self.parser = parser = expat.ParserCreate()
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.CharacterDataHandler = self._text
        # Entities can be declared nowhere else.
        parser.StartDoctypeDeclHandler = self._refuse_doctype

    def _refuse_doctype(self, *_: object) -> None:
        raise _RefusedError("doctype")

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        self._open.append(name.casefold())
        if self._open[0] != "deck":
            raise _RefusedError("no_deck")
        if len(self._open) > MAX_DEPTH:
            raise _RefusedError("nested")
        if self._open[-1] == "superzone":
            self._leading = "lead" in attributes.get("name", "").casefold()
        elif self._open[-1] == "card":
            self.cards.append(_Card(self.parser.CurrentLineNumber, self._leading, []))

    def _end(self, _name: str) -> None:
        self._open.pop()

    def _text(self, text: str) -> None:
        if self._open[-2:] == ["card", "name"]:
            self.cards[-1].name_parts.append(text)
        elif self._open[-2:-1] == ["meta"]:
            self.meta[self._open[-1]] += text


def is_one(text: str) -> bool:
    return bool(_START.match(text))


def card_of(name: str, names: deck_names.CardNames) -> str | None:
    return names.find(name) or names.find(_PICTURE_NUMBER.sub("", name))


def read_into(reader: DeckReader, text: str) -> None:
    gatherer, start = _CardCollector(), text.index("<")
    lines_before = text.count("\n", 0, start)
    try:
        gatherer.parser.Parse(_BARE_AMPERSAND.sub("&amp;", text[start:]), True)
    except expat.ExpatError as error:
        reader.refuse(lines_before + error.lineno, "xml", cause=expat.ErrorString(error.code))
    except _RefusedError as error:
        reader.refuse(lines_before + gatherer.parser.CurrentLineNumber, str(error), most=MAX_DEPTH)
    else:
        title, description = (shown(gatherer.meta[tag]) for tag in ("title", "description"))
        reader.draft = replace(
            reader.draft, name=title[:MAX_NAME], description=description[:MAX_DESCRIPTION]
        )
        names = deck_names.of(reader.pack)
        # The starting Illuminati is among the lead cards, wherever those stand.
        for card in sorted(gatherer.cards, key=lambda card: not card.leads):
            if name := shown("".join(card.name_parts))[:MAX_ENTRY]:
                reader.add(lines_before + card.line, Entry(card_of(name, names) or name))
            else:
                reader.refuse(lines_before + card.line, "nameless")
