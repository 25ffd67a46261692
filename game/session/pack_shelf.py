"""The packs in the player's folder, sound or not."""

from typing import NamedTuple

from game.content import packs
from game.errors import BadInputError


class Shelved(NamedTuple):
    name: str
    # What the option `pack` must be, to mean this one.
    option: str
    pack: packs.Pack | None
    problems: tuple[str, ...] = ()


def read() -> list[Shelved]:
    """In order of name."""
    folder = packs.own_folder()
    try:
        names = sorted(packs.own(), key=str.casefold)
    except BadInputError as error:
        return [Shelved(folder.name, "", None, error.problems)]
    return [_shelved(name) for name in names]


def _shelved(name: str) -> Shelved:
    path = packs.own_folder() / name
    option = str(path) if name.strip().casefold() in packs.SHIPPED else name
    if not name.isprintable():  # the option goes into saves
        return Shelved(
            name, "", None, (f"{path}: the name holds a character that cannot be shown",)
        )
    try:
        return Shelved(name, option, packs.load_path(path))
    except BadInputError as error:
        return Shelved(name, option, None, error.problems)
    except OSError as error:
        return Shelved(name, option, None, (f"{error.filename}: {error.strerror}",))
