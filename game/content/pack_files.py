"""Reads the files of a pack, within limits and never from outside its folder."""

import os
import re
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import Any

from game import formats
from game.content import document as documents
from game.content.document import Document
from game.content.names import words_of
from game.content.validation import Location
from game.errors import BadInputError

YAML_SUFFIXES = (".yaml", ".yml")
RULE_SECTIONS = ("twists", "perks", "cultists")
CARD_SECTIONS = ("illuminati", "groups", "specials", "resources", "plots", *RULE_SECTIONS)

MAX_YAML_FILES = 500
MAX_YAML_BYTES = 5_000_000
MAX_IN_FOLDER = 10_000
MAX_CARDS = 5_000
MAX_TRAITS = 500

_HEAD_LINE = re.compile(r"""^\W?(game|base) *:\s*["']?(\w+)""", re.IGNORECASE | re.MULTILINE)


def visible(folder: Path) -> list[Path]:
    """Hidden files are what editors and macOS leave behind."""
    try:
        with os.scandir(folder) as listing:
            names = [entry.name for entry in islice(listing, MAX_IN_FOLDER + 1)]
    except OSError as error:
        raise BadInputError(f"{folder}: {error.strerror}") from error
    if len(names) > MAX_IN_FOLDER:
        raise BadInputError(f"{folder}: the folder has more than {MAX_IN_FOLDER:,} files")
    return [folder / name for name in sorted(names) if not name.startswith(".")]


def yaml_files(folder: Path) -> list[Path]:
    return [path for path in visible(folder) if path.suffix.casefold() in YAML_SUFFIXES]


def confined(path: Path, folder: Path) -> Path:
    """The real path of a pack's file. The error gives the cause, for the caller to say where."""
    real = Path(os.path.realpath(path))
    if not real.is_relative_to(os.path.realpath(folder)):
        raise BadInputError("this is a link to something outside the pack's folder")
    return real


def read(path: Path, is_wanted: Callable[[Path], bool] = bool) -> list[Document]:
    """A file that cannot be read still has a document, which holds its problem."""
    if not os.path.isdir(path):  # noqa: PTH112  # never raises
        return [_parsed(path, documents.bytes_of(path))]
    paths = [*filter(is_wanted, yaml_files(path))]
    if not paths:
        raise BadInputError(f"{path}: the folder has no .yaml file")
    if len(paths) > MAX_YAML_FILES:
        raise BadInputError(f"{path}: the pack has more than {MAX_YAML_FILES} YAML files")
    if sum(each.stat().st_size for each in paths if os.path.isfile(each)) > MAX_YAML_BYTES:  # noqa: PTH113
        raise BadInputError(f"{path}: the YAML files hold more than {MAX_YAML_BYTES:,} bytes")
    unread: set[str] = set()
    found = [_read_file(each, path, unread) for each in paths]
    for document in found:
        document.unread_words = unread
    return found


def _parsed(path: Path, raw: bytes) -> Document:
    document = documents.parse(path, raw)
    document.migrate(formats.PACK)
    return document


def _read_file(path: Path, folder: Path, unread: set[str]) -> Document:
    try:
        if not os.path.isfile(confined(path, folder)):  # noqa: PTH113  # never raises
            raise BadInputError("this is not a file")
    except BadInputError as error:
        return Document(str(path), {}, problems=[f"{path}: {error}"])
    raw = b""
    try:
        raw = documents.bytes_of(path)
        return _parsed(path, raw)
    except BadInputError as error:
        # The other files are judged by the game and the names that this one seems to give.
        text = raw.decode(errors="replace")
        unread.update(words_of(text))
        head = {key.casefold(): value for key, value in _HEAD_LINE.findall(text)}
        return Document(str(path), head, problems=list(error.problems))


def listed(document: Document, key: str) -> list[Any]:
    """The list under a key, before any schema has judged the file."""
    value = document.unchecked(key)
    return value if isinstance(value, list) else []


def named_entries(
    files: Sequence[Document], keys: Sequence[str]
) -> Iterator[tuple[Document, Location, dict[str, Any]]]:
    for document in files:
        for key in keys:
            for index, entry in enumerate(listed(document, key)):
                if isinstance(entry, dict) and isinstance(entry.get("name"), str) and entry["name"]:
                    yield document, (key, index), entry


def refuse_excess(path: Path, files: Sequence[Document]) -> None:
    def total(*keys: str) -> int:
        return sum(len(listed(document, key)) for document in files for key in keys)

    refuse_too_many_cards(path, total(*CARD_SECTIONS))
    if total("alignments", "attributes", "tags") > MAX_TRAITS:
        cause = f"the pack has more than {MAX_TRAITS} alignments, attributes and tags"
        raise BadInputError(f"{path}: {cause}")


def refuse_too_many_cards(path: Path, count: int) -> None:
    if count > MAX_CARDS:
        raise BadInputError(f"{path}: the pack has more than {MAX_CARDS:,} cards")


def raise_problems(files: Sequence[Document]) -> None:
    """File by file, and from the top of each."""

    def line(source: str, problem: str) -> int:
        found = re.match(r":(\d+):", problem.removeprefix(source))
        return int(found[1]) if found else 0

    placed = [(each.source, problem) for each in files for problem in each.problems]
    placed.sort(key=lambda pair: (pair[0], line(*pair)))
    if placed:
        raise BadInputError(*(problem for _, problem in placed))
