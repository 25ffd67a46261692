"""A deck as a YAML file."""

from collections import Counter
from typing import Annotated, Literal

import yaml
from pydantic import BeforeValidator, Field

from game import formats
from game.content.document import Document
from game.content.inwo.deck_draft import MAX_DESCRIPTION, DeckDraft
from game.content.inwo.deck_entries import Entry
from game.content.inwo.deck_reader import DeckReader
from game.content.names import Names
from game.content.validation import AnyCase, Name, Schema, Versioned


class DeckEntry(Schema):
    name: Annotated[str, Field(min_length=1, max_length=100)]
    copies: int | None = None


class DeckFile(Versioned):
    # The game writes this and the version; a person need not.
    format: AnyCase[Literal["hidden-hand deck"]] | None = None
    name: Name = ""
    description: Annotated[str, Field(max_length=MAX_DESCRIPTION)] = ""
    illuminati: Name = ""
    cards: list[
        Annotated[DeckEntry, BeforeValidator(lambda x: {"name": x} if isinstance(x, str) else x)]
    ]


def is_deck(document: Document) -> bool:
    """As against a pack, which lists its Illuminati, a scenario or a collection."""
    data = document.data
    if not isinstance(data, dict):
        return True  # a plain list, for all its file's name
    return "cards" in data or (isinstance(data.get("illuminati"), str) and data["illuminati"] != "")


def read_into(reader: DeckReader, document: Document) -> list[str]:
    """Returns a line for each mistake."""
    document.migrate(formats.DECK)
    spec, pack, illuminati = document.require(DeckFile), reader.pack, ""
    if spec.illuminati:
        names = Names.of_cards("Illuminati", pack.cards, pack.of_kind("illuminati"))
        illuminati = document.resolve(("illuminati",), spec.illuminati, names)
        if not illuminati:
            reader.unread += 1
    description = "".join(filter(str.isprintable, " ".join(spec.description.split())))
    reader.draft = DeckDraft(spec.name, illuminati, description=description)
    for index, listed in enumerate(spec.cards):
        text = " ".join(listed.name.split())
        entry = reader.entry(text) if listed.copies is None else Entry(text, listed.copies)
        reader.add(index, entry)
    for mistake in reader.mistakes:
        document.complain(("cards", mistake.line), mistake.with_guess)
    return document.problems


def dump(draft: DeckDraft) -> bytes:
    facts = {"name": draft.name, "description": draft.description, "illuminati": draft.illuminati}
    data = {
        **formats.DECK.header,
        **{key: value for key, value in facts.items() if value},
        "cards": [f"{copies} x {card}" for card, copies in Counter(draft.cards).items()],
    }
    return yaml.safe_dump(data, allow_unicode=True, sort_keys=False, width=300).encode()
