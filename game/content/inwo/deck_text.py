"""A deck as a plain list, the way people type or paste one."""

import json
import re
import unicodedata
from collections import Counter
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from game import files
from game.content.inwo.deck_draft import MAX_CARDS, MAX_DESCRIPTION, MAX_NAME, Draft
from game.content.inwo.deck_reader import DeckReader
from game.content.names import as_typed
from game.content.text import say
from game.errors import BadInputError
from game.rules.inwo.cards import Pack

MAX_BYTES = 100_000
MAX_LINES = 500
MAX_LINE = 200

_COMMENT = re.compile(r"(^| )(#|//).*")
_BULLET = re.compile(r"^([-*+>\u2013\u2014] |[\u2022\u00b7\u25e6\u25aa\u2023]|-(?=\w)|\d+[.)] )")
_SECTION = (
    r"((my|the|spare|starting|lead|other) )?"
    r"(illuminati|group|organi[sz]ation|place|personalit(y|ie)|resource|plot|goal|disaster"
    r"|assassination|new world order|nwo|puppet|card|total|deck"
    # A spreadsheet's columns.
    r"|name|count|qty|quantity|copie)s?( list)?"
)
_SECTIONS = rf"{_SECTION}( ?([,;&/ ]|and) ?{_SECTION}){{0,3}}"
_TALLY = r"[ :(\[x-]*\d+( cards?)?[)\]]?"
_HEADING = re.compile(
    rf".*:|[=~_`-]{{2}}.*|\[.*\]|(\d+ )?{_SECTIONS}({_TALLY})?|\D.* deck({_TALLY})?", re.IGNORECASE
)
# With these keys, a deck file can be pasted as it stands.
_FIELD = re.compile(r"(name|title|deck|deck name|description|format|version) ?: ?(.+)", re.I)
_LABEL = re.compile(rf"^{_SECTIONS}( ?\(\d+\))? ?: ?", re.IGNORECASE)


class Mistake(NamedTuple):
    line: int
    cause: str


class Imported(NamedTuple):
    """The lines that made sense, and those that did not."""

    draft: Draft
    mistakes: tuple[Mistake, ...]


def parse(text: str, pack: Pack) -> Imported:
    reader = DeckReader(pack)
    mistakes = _take_lines(text, reader)
    return Imported(reader.draft, tuple(mistakes))


def _take_lines(text: str, reader: DeckReader) -> list[Mistake]:
    lines = re.split(r"\r\n|\r|\n", text.rstrip(), maxsplit=MAX_LINES)
    if len(lines) > MAX_LINES:
        reader.unread += MAX_CARDS
        return [Mistake(MAX_LINES + 1, say("decks.mistake.lines", most=MAX_LINES))]
    return [
        Mistake(number, cause)
        for number, line in enumerate(lines, start=1)
        for cause in _take(line, reader)
    ]


def _take(typed: str, reader: DeckReader) -> list[str]:
    # What does not show, such as a byte order mark, means nothing.
    shown = "".join(filter(str.isprintable, " ".join(as_typed(typed).split()))).strip()
    if field := _FIELD.fullmatch(shown):
        reader.draft = _with_field(reader.draft, field[1].casefold(), field[2])
        return []
    line = _COMMENT.sub("", unicodedata.normalize("NFKC", shown)).replace("**", "")
    line = _BULLET.sub("", line).strip(" ,;")
    if len(line) > MAX_LINE:
        reader.unread += MAX_CARDS
        return [say("decks.mistake.long_line", most=MAX_LINE)]
    if _HEADING.fullmatch(line) or not any(map(str.isalnum, line)):
        return []
    return reader.add(reader.entry(_LABEL.sub("", line)))


def _with_field(draft: Draft, key: str, value: str) -> Draft:
    if quoted := re.fullmatch("'(.+)'", value):
        value = quoted[1].replace("''", "'")
    if key == "description":
        return replace(draft, description=value[:MAX_DESCRIPTION].strip())
    return draft if key in ("format", "version") else replace(draft, name=value[:MAX_NAME].strip())


def dump(draft: Draft, pack: Pack) -> str:
    """A list that `parse` reads back."""
    facts = {"Name": draft.name, "Description": draft.description, "Illuminati": draft.illuminati}
    lines = [f"{key}: {value}" for key, value in facts.items() if value]
    for kind in ("group", "resource", "plot", "illuminati"):
        if held := Counter(card for card in draft.cards if pack.cards[card].kind == kind):
            lines += ["", say(f"decks.kind.{kind}", amount=held.total())]
            lines += [f"{copies} x {card}" for card, copies in held.items()]
    return "\n".join(lines) + "\n"


def read_into(reader: DeckReader, path: Path) -> list[str]:
    """Returns a line for each mistake."""
    try:
        raw = files.read(path, MAX_BYTES + 1)
        if len(raw) > MAX_BYTES:
            raise BadInputError(f"{path}: the file is larger than {MAX_BYTES:,} bytes")
        # Like YAML files: UTF-8, or UTF-16 with a byte order mark.
        text = raw.decode(json.detect_encoding(raw))
    except OSError as error:
        raise BadInputError(f"{path}: {error.strerror}") from error
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise BadInputError(f"{path}:{line}: {error.reason}; save the file as UTF-8") from error
    return [f"{path}:{line}: {cause}" for line, cause in _take_lines(text, reader)]
