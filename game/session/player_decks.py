"""The player's own decks, finished or not."""

from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import NamedTuple

from game.content.inwo import deck_export, deck_schema, deck_text, decks
from game.content.inwo.deck_draft import MAX_NAME, DeckDraft
from game.content.names import fold
from game.content.pack_files import YAML_SUFFIXES
from game.content.text import say
from game.errors import BadInputError
from game.rules.inwo.cards import Pack
from game.rules.inwo.options import DeckList
from game.storage import deck_files, folder


class StoredDeck(NamedTuple):
    path: Path
    draft: DeckDraft


class DamagedDeck(NamedTuple):
    """It is left where it is, for its owner to put right."""

    path: Path
    pack: Pack

    @property
    def problems(self) -> tuple[str, ...]:
        """Found when asked for, as guessing at unknown names takes too long for a whole shelf."""
        try:
            decks.read_draft(self.path, self.pack)
        except BadInputError as error:
            return error.problems
        return ()


class PlayerDecks(NamedTuple):
    # In order of name.
    decks: list[StoredDeck]
    damaged: list[DamagedDeck]


def read(pack: Pack) -> PlayerDecks:
    shelf = PlayerDecks([], [])
    for path in deck_files.paths():
        try:
            shelf.decks.append(StoredDeck(path, decks.read_draft(path, pack, guessing=False)))
        except BadInputError:
            shelf.damaged.append(DamagedDeck(path, pack))
    shelf.decks.sort(key=lambda stored: stored.draft.name.casefold())
    return shelf


def as_list(path: Path) -> str:
    """The text of a file that can be gone through line by line, or else nothing."""
    try:
        return "" if path.suffix.casefold() in YAML_SUFFIXES else deck_text.text_of(path)
    except BadInputError:
        return ""


def legal_decks(pack: Pack) -> tuple[DeckList, ...]:
    """Those that can be played, in order of name."""
    return tuple(draft.deck_list for _, draft in read(pack).decks if not draft.faults(pack))


def save(draft: DeckDraft, pack: Pack, replacing: StoredDeck | None = None) -> StoredDeck:
    """Write a deck, under a name that no other deck has.

    It replaces a file only if that is YAML and still holds what was read from it.
    """
    others = read(pack).decks
    if replacing and replacing in others and replacing.path.suffix.casefold() in YAML_SUFFIXES:
        others.remove(replacing)
        path = replacing.path
    else:
        path = deck_files.unused_path()
    taken = {fold(deck.name) for deck in decks.of_every_edition(pack)}
    taken |= {fold(other.draft.name) for other in others}
    named = replace(draft, name=_unused_name(draft.name.strip() or say("decks.untitled"), taken))
    folder.write_atomically(path, deck_schema.dump(named))
    return StoredDeck(path, named)


def export(draft: DeckDraft, pack: Pack) -> Path:
    """Write a deck for LackeyCCG, to a new file."""
    path = deck_files.unused_export_path(draft.name)
    folder.write_atomically(path, deck_export.as_lackey(draft, pack))
    return path


def _unused_name(name: str, taken: set[str]) -> str:
    endings = (f" ({number})" if number > 1 else "" for number in count(1))
    names = (name[: MAX_NAME - len(ending)].rstrip() + ending for ending in endings)
    return next(each for each in names if fold(each) not in taken)
