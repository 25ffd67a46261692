"""A deck as text that is not YAML: a plain list, a spreadsheet's rows or a LackeyCCG file."""

import json
import re
from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from game import files
from game.content.inwo import deck_lackey, deck_sheet
from game.content.inwo.deck_draft import DeckDraft
from game.content.inwo.deck_reader import DeckReader, Mistake
from game.content.text import say
from game.errors import BadInputError
from game.rules.inwo.cards import Pack

MAX_BYTES = 100_000
MAX_LINES = 500


class ImportedDeck(NamedTuple):
    """The lines that made sense, those that did not, and those that were taken for headings."""

    draft: DeckDraft
    mistakes: tuple[Mistake, ...] = ()
    skipped: tuple[Mistake, ...] = ()


def parse(text: str, pack: Pack, meant: Mapping[str, str] = {}) -> ImportedDeck:
    reader = DeckReader(pack, meant)
    read_into(reader, text)
    return ImportedDeck(reader.draft, tuple(reader.mistakes), tuple(reader.skipped))


def read_into(reader: DeckReader, text: str) -> None:
    lines = re.split(r"\r\n|\r|\n", text.rstrip().lstrip("\ufeff"), maxsplit=MAX_LINES)
    if len(text) > MAX_BYTES:
        reader.refuse(1, "characters", most=MAX_BYTES)
    elif deck_lackey.is_one(text):
        deck_lackey.read_into(reader, text)
    elif len(lines) > MAX_LINES:
        reader.refuse(MAX_LINES + 1, "lines", most=MAX_LINES)
    else:
        deck_sheet.read_into(reader, lines)
    reader.mistakes.sort(key=lambda mistake: mistake.line)


def dump(draft: DeckDraft, pack: Pack) -> str:
    """A list that `parse` reads back."""
    facts = {"Name": draft.name, "Description": draft.description, "Illuminati": draft.illuminati}
    lines = [f"{key}: {value}" for key, value in facts.items() if value]
    for kind in ("group", "resource", "plot", "illuminati"):
        if held := Counter(card for card in draft.cards if pack.cards[card].kind == kind):
            lines += ["", say(f"decks.kind.{kind}", amount=held.total())]
            lines += [f"{copies} x {card}" for card, copies in held.items()]
    return "\n".join(lines) + "\n"


def text_of(path: Path) -> str:
    try:
        raw = files.read(path, MAX_BYTES + 1)
        if len(raw) > MAX_BYTES:
            raise BadInputError(f"{path}: the file is larger than {MAX_BYTES:,} bytes")
        # Like YAML files: UTF-8, or UTF-16 with a byte order mark.
        return raw.decode(json.detect_encoding(raw))
    except OSError as error:
        raise BadInputError(f"{path}: {error.strerror}") from error
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise BadInputError(f"{path}:{line}: {error.reason}; save the file as UTF-8") from error
