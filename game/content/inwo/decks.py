"""Decks that can be played: the ready-made ones, and those in a player's files."""

import os
from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path

from game.content import card_sets, packs
from game.content import document as documents
from game.content.inwo import deck_schema, deck_text
from game.content.inwo.deck_draft import DECK_SIZE, MAX_NAME, DeckDraft
from game.content.inwo.deck_reader import DeckReader, Mistake
from game.content.names import Names, fold
from game.content.pack_files import YAML_SUFFIXES, yaml_files
from game.content.text import listing, say
from game.errors import BadInputError, did_you_mean
from game.resources import DATA
from game.rules.inwo.cards import Pack
from game.rules.inwo.options import DeckList

# The folder of each edition of the ready-made decks. Seeds and codes count on one never changing.
EDITIONS = {1: "first", 2: "second"}
# Each is named for the sets that its decks need.
_EXPANSION_FOLDERS = ("assassins", "subgenius", "assassins-subgenius")
_CARDS_NAMED = 3


def _shipped_cards(sets: tuple[str, ...]) -> Pack:
    """The files of the other sets are left unread."""
    return packs.of_game(Pack, "inwo", sets=sets)


@cache
def _shipped(folder: str, sets: tuple[str, ...]) -> tuple[DeckDraft, ...]:
    pack = _shipped_cards(sets)
    drafts = (read_draft(path, pack) for path in yaml_files(DATA / "decks" / folder))
    return tuple(sorted(drafts, key=lambda draft: draft.name))


def _supplied(
    pack: Pack, folder: str, sets: tuple[str, ...] = ()
) -> Iterator[tuple[DeckDraft, list[str]]]:
    """Each deck of a folder in the pack's own spelling, and the cards of it that the pack lacks."""
    names, shipped = Names.of_cards("card", pack.cards, pack.cards), _shipped_cards(sets)
    for draft in _shipped(folder, sets):
        found = {
            card: name
            for card in draft.all_cards
            if (name := names.find(card)) and pack.cards[name].kind == shipped.cards[card].kind
        }
        if lacking := [card for card in dict.fromkeys(draft.all_cards) if card not in found]:
            yield draft, lacking
        else:
            cards = tuple(sorted(found[card] for card in draft.cards))
            yield replace(draft, illuminati=found[draft.illuminati], cards=cards), []


def ready_made_drafts(pack: Pack, edition: int) -> tuple[DeckDraft, ...]:
    """With their descriptions, in order of name. Those that the pack cannot supply are left out."""
    return tuple(draft for draft, lacking in _supplied(pack, EDITIONS[edition]) if not lacking)


def of_expansions(pack: Pack) -> list[DeckDraft]:
    """Those that need no set that the pack lacks, in order of name."""
    sets = tuple(sorted({card.card_set for card in pack.cards.values()} & pack.expansions.keys()))
    folders = (folder for folder in _EXPANSION_FOLDERS if set(folder.split("-")) <= set(sets))
    supplied = (each for folder in folders for each in _supplied(pack, folder, sets))
    return sorted((draft for draft, lacking in supplied if not lacking), key=lambda d: d.name)


def of_every_edition(pack: Pack) -> list[DeckDraft]:
    """The newest first, which are those of the expansions."""
    older = (draft for each in reversed(EDITIONS) for draft in ready_made_drafts(pack, each))
    return [*of_expansions(pack), *older]


def left_out(pack: Pack, edition: int) -> dict[DeckDraft, str]:
    """The ready-made decks that the pack cannot supply, each with why."""
    found = {}
    for draft, lacking in _supplied(pack, EDITIONS[edition]):
        named, others = lacking[:_CARDS_NAMED], len(lacking[_CARDS_NAMED:])
        named += [say("packs.others", amount=others)] if others else []
        if lacking:
            found[draft] = say("packs.deck_left_out", deck=draft.name, cards=listing(named, "and"))
    return found


def ready_made(pack: Pack, edition: int) -> tuple[DeckList, ...]:
    return tuple(draft.deck_list for draft in ready_made_drafts(pack, edition))


def stock(pack: Pack, edition: int) -> tuple[DeckList, ...]:
    """What seats are dealt: an Illuminati's deck for the pack's sets, or else the edition's."""
    drafts = (*ready_made_drafts(pack, edition), *of_expansions(pack))
    return tuple({draft.illuminati: draft.deck_list for draft in drafts}.values())


def _gather(path: Path, reader: DeckReader) -> list[str]:
    """Returns the file's mistakes. A deck without a name of its own takes the file's."""
    document = documents.read(path) if path.suffix.casefold() in YAML_SUFFIXES else None
    if document and isinstance(document.data, dict):
        mistakes = deck_schema.read_into(reader, document)
    else:
        deck_text.read_into(reader, deck_text.text_of(path))
        mistakes = _placed(path, reader.mistakes)
    reader.draft = replace(reader.draft, name=reader.draft.name or name_of(path))
    return mistakes


def _placed(path: Path, mistakes: list[Mistake]) -> list[str]:
    return [f"{path}:{mistake.line}: {mistake.with_guess}" for mistake in mistakes]


def name_of(path: Path) -> str:
    return "".join(filter(str.isprintable, path.stem))[:MAX_NAME]


def read_draft(path: Path, pack: Pack, *, guessing: bool = True) -> DeckDraft:
    """A deck that may be unfinished. Guessing at unknown names is what takes time."""
    reader = DeckReader(pack, guessing=guessing)
    if mistakes := _gather(path, reader):
        raise BadInputError(*mistakes)
    return reader.draft


def read(path: Path, pack: Pack) -> DeckList:
    """A legal deck, from a file of any kind."""
    reader = DeckReader(pack)
    problems = _gather(path, reader)
    for code, amount in reader.draft.faults(pack, reader.unread):
        size = DECK_SIZE + (amount if code == "too_many" else -amount)
        cause = say(f"decks.fault.{code}", amount=amount, size=size, needed=DECK_SIZE)
        problems.append(f"{path}: {cause}")
        if code != "too_many":  # what is missing may have been taken for a heading
            problems += [each for each in _placed(path, reader.skipped) if each not in problems]
    if problems:
        raise BadInputError(*problems)
    return reader.draft.deck_list


def find(
    typed: str, pack: Pack, folder: Path = Path(), edition: int = 1, sets: Collection[str] = ()
) -> DeckList:
    """A ready-made deck by its name, an Illuminati's with these sets, or the deck in a file."""
    of_new_illuminati = (draft.deck_list for draft in of_expansions(pack))
    by_name = {draft.name: draft.deck_list for draft in of_every_edition(pack)}
    by_name |= {
        name: deck
        for deck in (*of_new_illuminati, *stock(card_sets.only(pack, sets), edition))
        for name in (deck.illuminati, pack.cards[deck.illuminati].printed_name)
        if name
    }
    if name := Names("deck", by_name).find(typed):
        return by_name[name]
    path = folder / typed.strip()
    if os.path.isfile(path):  # noqa: PTH113  # never raises
        return read(path, pack)
    for each in (edition, *EDITIONS):
        for draft, why in left_out(pack, each).items():
            if fold(typed) in (fold(draft.name), fold(draft.illuminati)):
                raise BadInputError(why)
    hint = did_you_mean(typed, by_name) or "; use a ready-made deck, its Illuminati or a file"
    raise BadInputError(f'there is no deck "{typed}"{hint}')
