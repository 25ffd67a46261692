"""Loads a pack: a folder of YAML files, or a single one."""

from functools import cache
from pathlib import Path
from typing import TypeVar

from game.content import document as documents
from game.content.classic import packs as classic_packs
from game.content.document import Document
from game.content.inwo import packs as inwo_packs
from game.content.validation import Location
from game.errors import BadInputError, did_you_mean
from game.resources import DATA
from game.rules.classic.cards import Pack as ClassicPack
from game.rules.inwo.cards import Pack as InwoPack

YAML_SUFFIXES = (".yaml", ".yml")
_SHIPPED = DATA / "packs"

Pack = ClassicPack | InwoPack
P = TypeVar("P", ClassicPack, InwoPack)


def shipped_names() -> list[str]:
    return sorted(path.name for path in _SHIPPED.iterdir() if path.is_dir())


def load(name_or_path: str, relative_to: Path = Path()) -> Pack:
    name = name_or_path.strip().casefold()
    if name in shipped_names():
        return _load_shipped(name)
    path = relative_to / name_or_path
    if not path.exists():
        hint = (
            did_you_mean(name, shipped_names()) or f"; use {', '.join(shipped_names())} or a path"
        )
        raise BadInputError(f'there is no pack "{name_or_path}"{hint}')
    return load_path(path)


@cache
def _load_shipped(name: str) -> Pack:
    return load_path(_SHIPPED / name)


def yaml_files(folder: Path) -> list[Path]:
    # Hidden files are what editors and macOS leave behind.
    visible = sorted(folder.glob("[!.]*"), key=lambda path: path.name)
    return [path for path in visible if path.suffix.casefold() in YAML_SUFFIXES]


def load_path(path: Path) -> Pack:
    paths = yaml_files(path) if path.is_dir() else [path]
    if not paths:
        raise BadInputError(f"{path}: the folder has no .yaml file")
    read = [documents.read(each) for each in paths]
    games = (each.data.get("game") for each in read if isinstance(each.data, dict))
    is_inwo = any(str(game).casefold() == "inwo" for game in games)
    return inwo_packs.build(read, path.stem) if is_inwo else classic_packs.build(read, path.stem)


def of_game(game: type[P], name_or_path: str, relative_to: Path = Path()) -> P:
    pack = load(name_or_path, relative_to)
    if not isinstance(pack, game):
        raise BadInputError(f'"{name_or_path}" is a pack for the other game')
    return pack


def named_in(document: Document, at: Location, game: type[P], name_or_path: str, folder: Path) -> P:
    """The pack that a document names. Its problems are told at that place."""
    try:
        return of_game(game, name_or_path, folder)
    except BadInputError as error:
        for problem in error.problems:
            document.complain(at, problem)
        raise BadInputError(*document.problems) from error
