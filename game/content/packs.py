"""Finds a pack by name or path, and loads it. docs/packs.md describes the format."""

import os
from collections.abc import Collection, Sequence
from dataclasses import replace
from difflib import get_close_matches
from functools import cache
from pathlib import Path
from typing import TypeVar

from game.content import card_sets, expansions, pack_base, pack_files
from game.content.classic import packs as classic_packs
from game.content.document import Document
from game.content.inwo import packs as inwo_packs
from game.content.names import Names, fold
from game.content.pack_files import YAML_SUFFIXES
from game.content.pack_pictures import PictureFinder
from game.content.validation import MAX_NAME, Location
from game.errors import BadInputError, did_you_mean
from game.home import home
from game.resources import DATA
from game.rules.classic.cards import Pack as ClassicPack
from game.rules.inwo.cards import Pack as InwoPack

# Each with its game.
SHIPPED = {"deluxe": "classic", "inwo": "inwo", "second": "classic"}
_GAMES = ("classic", "inwo")

Pack = ClassicPack | InwoPack
P = TypeVar("P", ClassicPack, InwoPack)


def shipped_names() -> list[str]:
    return list(SHIPPED)


def own_folder() -> Path:
    return home() / "packs"


def own() -> dict[str, Path]:
    """The player's packs by name: folders, and YAML files that stand alone."""
    if not os.path.isdir(own_folder()):  # noqa: PTH112  # never raises
        return {}
    paths = pack_files.visible(own_folder())
    return {
        path.name: path
        for path in paths
        if os.path.isdir(path) or path.suffix.casefold() in YAML_SUFFIXES  # noqa: PTH112
    }


def locate(name_or_path: str, relative_to: Path = Path()) -> Path:
    """A name means a shipped pack first, then one of the player's, then a path."""
    name, mine = name_or_path.strip(), own()
    if name.casefold() in SHIPPED:
        return DATA / "packs" / name.casefold()
    if found := name_or_path if name_or_path in mine else Names("pack", mine).find(name):
        return mine[found]
    if name and os.path.exists(relative_to / name_or_path):  # noqa: PTH110  # never raises
        return relative_to / name_or_path
    hint = (
        did_you_mean(name, [*SHIPPED, *mine]) or f"; use {', '.join([*SHIPPED, *mine])} or a path"
    )
    raise BadInputError(f'there is no pack "{name_or_path}"{hint}')


def load(
    name_or_path: str, relative_to: Path = Path(), sets: Collection[str] | None = None
) -> Pack:
    """With all its sets. If some are named, it may lack the others, which is quicker."""
    name = name_or_path.strip().casefold()
    if name not in SHIPPED:
        return load_path(locate(name_or_path, relative_to))
    others = () if sets is None or SHIPPED[name] != "inwo" else expansions.shipped().keys() - sets
    return _load_shipped(name, frozenset(others))


@cache
def _load_shipped(name: str, unread: frozenset[str]) -> Pack:
    pack = _built(DATA / "packs" / name, _read_shipped(name, unread), decode_pictures=False)
    return _offering(pack, expansions.shipped())


def _offering(pack: Pack, names: Collection[str]) -> Pack:
    if isinstance(pack, InwoPack):
        return replace(pack, expansions={name: expansions.shipped()[name] for name in names})
    return pack


@cache
def _shipped_files(name: str) -> list[Document]:
    return _read_shipped(name)


def _read_shipped(name: str, unread: Collection[str] = ()) -> list[Document]:
    """The editions of the classic game share their rule cards."""
    shared = pack_files.read(DATA / "rule-cards") if SHIPPED[name] == "classic" else []
    own = pack_files.read(
        DATA / "packs" / name, lambda path: expansions.of_file(path) not in unread
    )
    return [*own, *shared]


def load_path(path: Path, *, decode_pictures: bool = False) -> Pack:
    """Raises with all of the pack's problems. Unless asked, it reads only a picture's header."""
    return _built(path, pack_files.read(path), decode_pictures)


def _built(path: Path, files: list[Document], decode_pictures: bool) -> Pack:
    removed, displaced, offered = list[str](), list[str](), list[str]()
    game, base = _foundation(files)
    if base:
        offered = expansions.beside(_shipped_files(base), files)
        shipped, displaced = expansions.giving_way(_shipped_files(base), files)
        files, removed = pack_base.lay_over(shipped, files)
    pack_files.refuse_excess(path, files)

    picture_finder = PictureFinder(path if path.is_dir() else path.parent, decode=decode_pictures)
    picture_finder.take_named(files)
    if path.is_dir():
        picture_finder.take_folders(files, removed)
    build = inwo_packs.build if game == "inwo" else classic_packs.build
    pack = build(files, _default_name(path), [*displaced, *removed])
    pack_files.refuse_too_many_cards(path, len(pack.cards))
    pack_files.raise_problems([*files, picture_finder.report])
    picture_finder.illustrate(pack.cards)
    return _offering(pack, offered)


def _default_name(path: Path) -> str:
    name = path.resolve().name if path.is_dir() else path.stem
    return "".join(filter(str.isprintable, name))[:MAX_NAME]


def _foundation(files: Sequence[Document]) -> tuple[str, str]:
    """The pack's game and base. A misspelt one counts as the nearest; the schema reports it."""

    def nearest(typed: str, known: Sequence[str]) -> str:
        return "".join(get_close_matches(fold(typed), known, n=1, cutoff=0.4))

    _given(files, "name")
    base = nearest(_given(files, "base"), [*SHIPPED])
    typed = _given(files, "game")
    game = SHIPPED.get(base) or nearest(typed, _GAMES) or "classic"
    for document in files:
        if _value(document, "game").casefold() in set(_GAMES) - {game} and base:
            document.complain(("game",), f'the base "{base}" is a pack for the game {game}')
        for key in ("remove", "changes"):
            if not base and pack_files.listed(document, key):
                document.complain((key,), f'"{key}" needs "base": one of {", ".join(SHIPPED)}')
    return game, base


def _value(document: Document, key: str) -> str:
    value = document.unchecked(key)
    return value[:MAX_NAME] if isinstance(value, str) else ""


def _given(files: Sequence[Document], key: str) -> str:
    """The value of a key that any file may hold. Others may repeat it, but not contradict it."""
    givers = [document for document in files if _value(document, key)]
    first = _value(givers[0], key) if givers else ""
    for document in givers:
        if _value(document, key).casefold() != first.casefold():
            cause = f'"{key}" is already "{first}" in {Path(givers[0].source).name}'
            document.complain((key,), cause)
    return first


def of_game(
    game: type[P],
    name_or_path: str,
    relative_to: Path = Path(),
    sets: Collection[str] | None = None,
) -> P:
    pack = load(name_or_path, relative_to, sets)
    if not isinstance(pack, game):
        raise BadInputError(f'"{name_or_path}" is a pack for the other game')
    return pack


def for_options(
    document: Document, at: Location, game: type[P], name: str, sets: Sequence[str], folder: Path
) -> P:
    """The cards that a document's options ask for. Any problem is told at that place."""
    return card_sets.only(whole_for_options(document, at, game, name, sets, folder), sets)


def whole_for_options(
    document: Document, at: Location, game: type[P], name: str, sets: Sequence[str], folder: Path
) -> P:
    """With all its rule cards, and those sets at least."""
    try:
        pack = of_game(game, name, folder, sets)
    except BadInputError as error:
        for problem in error.problems:
            document.complain((*at, "pack"), problem)
        raise BadInputError(*document.problems) from error
    known = card_sets.optional(pack)
    for typed in sets:
        if typed not in known:
            hint = did_you_mean(typed, known) or f"; it has {', '.join(known) or 'none'}"
            document.complain((*at, "sets"), f'the pack has no set "{typed}" to add{hint}')
    return pack
