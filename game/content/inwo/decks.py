"""Decks that can be played: the ready-made ones, and those in a player's files."""

import os
from dataclasses import replace
from functools import cache
from pathlib import Path

from game.content import document as documents
from game.content.document import Document
from game.content.inwo import deck_schema, deck_text
from game.content.inwo.deck_draft import MAX_NAME, Draft
from game.content.names import Names
from game.content.packs import YAML_SUFFIXES, yaml_files
from game.errors import BadInputError, did_you_mean
from game.resources import DATA
from game.rules.inwo.cards import Pack
from game.rules.inwo.options import DeckList


@cache
def _shipped() -> tuple[Document, ...]:
    return tuple(documents.read(path) for path in yaml_files(DATA / "decks"))


def ready_made_drafts(pack: Pack) -> tuple[Draft, ...]:
    """With their descriptions, in order of name. Those that the pack cannot supply are left out."""
    found = []
    for shipped in _shipped():
        document = replace(shipped, problems=[])
        draft = deck_schema.build(document, pack)
        if not document.problems and not draft.faults(pack):
            found.append(draft)
    return tuple(sorted(found, key=lambda draft: draft.name))


def ready_made(pack: Pack) -> tuple[DeckList, ...]:
    return tuple(draft.deck_list for draft in ready_made_drafts(pack))


def read_draft(path: Path, pack: Pack) -> Draft:
    """A deck that may be unfinished. Without a name of its own it takes the file's."""
    document = documents.read(path) if path.suffix.casefold() in YAML_SUFFIXES else None
    if document and isinstance(document.data, dict):
        draft, problems = deck_schema.build(document, pack), document.problems
    else:
        draft, problems = deck_text.read(path, pack)
    if problems:
        raise BadInputError(*problems)
    stem = "".join(filter(str.isprintable, path.stem))
    return replace(draft, name=draft.name or stem[:MAX_NAME])


def read(path: Path, pack: Pack) -> DeckList:
    """A legal deck, from YAML or a plain list."""
    draft = read_draft(path, pack)
    if faults := draft.faults(pack):
        raise BadInputError(*(f"{path}: {fault}" for fault in faults))
    return draft.deck_list


def find(typed: str, pack: Pack, folder: Path = Path()) -> DeckList:
    """A ready-made deck by its name or its Illuminati's, or else the deck in a file."""
    by_name = {
        name: deck
        for deck in ready_made(pack)
        for name in (deck.name, deck.illuminati, pack.cards[deck.illuminati].printed_name)
        if name
    }
    if name := Names("deck", by_name).find(typed):
        return by_name[name]
    path = folder / typed.strip()
    if os.path.isfile(path):  # noqa: PTH113  # never raises
        return read(path, pack)
    hint = did_you_mean(typed, by_name) or "; use a ready-made deck, its Illuminati or a file"
    raise BadInputError(f'there is no deck "{typed}"{hint}')
