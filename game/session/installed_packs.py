"""The packs in the player's folder, sound or not."""

import os
from contextlib import suppress
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from game.content import packs
from game.errors import BadInputError

_MOST_REMEMBERED = 64
# A pack's folder, and those for its pictures.
_MOST_FOLDERS = 20


class InstalledPack(NamedTuple):
    name: str
    # What the option `pack` must be, to mean this one.
    option: str
    pack: packs.Pack | None
    problems: tuple[str, ...] = ()

    @property
    def is_unread(self) -> bool:
        return self.pack is None and not self.problems


def listed() -> list[InstalledPack]:
    """In order of name, and still unread, since reading one takes a moment."""
    try:
        names = sorted(packs.own(), key=str.casefold)
    except BadInputError as error:
        return [InstalledPack(packs.own_folder().name, "", None, error.problems)]
    return [InstalledPack(name, "", None) for name in names]


def read(name: str) -> InstalledPack:
    """At once, if its files are as they were when it was last read."""
    path = packs.own_folder() / name
    return _read(path, _stamps(path))


def forget() -> None:
    _read.cache_clear()


def _stamps(path: Path) -> frozenset[tuple[Path, int, int]]:
    walk = islice(os.walk(path), _MOST_FOLDERS)
    stamps = set()
    for file in (path, *(Path(folder, name) for folder, _, names in walk for name in names)):
        with suppress(OSError):
            status = file.stat()
            stamps.add((file, status.st_mtime_ns, status.st_size))
    return frozenset(stamps)


@lru_cache(maxsize=_MOST_REMEMBERED)
def _read(path: Path, _stamps: object) -> InstalledPack:
    name = path.name
    option = str(path) if name.strip().casefold() in packs.SHIPPED else name
    if not name.isprintable():  # the option goes into saves
        return InstalledPack(
            name, "", None, (f"{path}: the name holds a character that cannot be shown",)
        )
    try:
        return InstalledPack(name, option, packs.load_path(path))
    except BadInputError as error:
        return InstalledPack(name, option, None, error.problems)
    except OSError as error:
        return InstalledPack(name, option, None, (f"{error.filename}: {error.strerror}",))
