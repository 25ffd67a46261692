"""A deck as a plain list, the way people type or paste one."""

import json
import re
import unicodedata
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from game.content.inwo.deck_draft import MAX_NAME, Draft
from game.content.inwo.deck_reader import DeckReader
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
    r"|assassination|new world order|nwo|puppet|card|total|deck)s?( (cards?|deck|list))?"
)
_SECTIONS = rf"{_SECTION}( ?(,|&|/|and) ?{_SECTION})*"
_TALLY = r"[ :(\[x-]*\d+( cards?)?[)\]]?"
_HEADING = re.compile(
    rf".*:|[=~_-]{{2}}.*|\[.*\]|(\d+ )?{_SECTIONS}({_TALLY})?|\D.* deck({_TALLY})?", re.IGNORECASE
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
    lines = re.split(r"\r\n|\r|\n", text.rstrip(), maxsplit=MAX_LINES)
    reader, mistakes = DeckReader(pack, Draft()), list[Mistake]()
    for number, line in enumerate(lines[:MAX_LINES], start=1):
        mistakes += [Mistake(number, cause) for cause in _take(_tidy(line), reader)]
    if len(lines) > MAX_LINES:
        mistakes.append(Mistake(MAX_LINES + 1, say("decks.mistake.lines", most=MAX_LINES)))
    return Imported(reader.draft, tuple(mistakes))


def _tidy(line: str) -> str:
    """Without what does not show (a byte order mark), a comment, a bullet or bold marks."""
    spaced = " ".join(unicodedata.normalize("NFKC", line).split())
    shown = "".join(filter(str.isprintable, spaced)).replace("**", "").strip()
    return _BULLET.sub("", _COMMENT.sub("", shown)).strip(" ,;")


def _take(line: str, reader: DeckReader) -> list[str]:
    if len(line) > MAX_LINE:
        return [say("decks.mistake.long_line", most=MAX_LINE)]
    if field := _FIELD.fullmatch(line):
        key, value = field[1].casefold(), field[2].strip("\"'")
        if key == "description":
            reader.draft = replace(reader.draft, description=value)
        elif key not in ("format", "version"):
            reader.draft = replace(reader.draft, name=value[:MAX_NAME].strip())
        return []
    if _HEADING.fullmatch(line) or not any(map(str.isalnum, line)):
        return []
    return reader.add(reader.entry(_LABEL.sub("", line)))


def read(path: Path, pack: Pack) -> tuple[Draft, list[str]]:
    """What could be read, and a line for each mistake."""
    try:
        with path.open("rb") as file:
            raw = file.read(MAX_BYTES + 1)
        if len(raw) > MAX_BYTES:
            raise BadInputError(f"{path}: the file is larger than {MAX_BYTES:,} bytes")
        # Like YAML files: UTF-8, or UTF-16 with a byte order mark.
        text = raw.decode(json.detect_encoding(raw))
    except OSError as error:
        raise BadInputError(f"{path}: {error.strerror}") from error
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise BadInputError(f"{path}:{line}: {error.reason}; save the file as UTF-8") from error
    draft, mistakes = parse(text, pack)
    return draft, [f"{path}:{line}: {cause}" for line, cause in mistakes]
