"""Where the player's decks are kept. Files go by number, so a deck's name is never a path.

An export, which its owner must find, has only the name's letters and digits.
"""

import os
import re
from itertools import count
from pathlib import Path

from game.storage import folder

_SUFFIXES = (".yaml", ".yml", ".txt", ".csv", ".tsv", ".dek")


def home() -> Path:
    return folder.home() / "decks"


def paths() -> list[Path]:
    """The game's own files and any that the player has put there."""
    return paths_in(home())


def paths_in(place: Path) -> list[Path]:
    """Those that may hold a deck, but no hidden one."""
    visible = sorted(place.glob("[!.]*")) if os.path.isdir(place) else []  # noqa: PTH112  # never raises
    return [path for path in visible if path.suffix.casefold() in _SUFFIXES]


def unused_path() -> Path:
    candidates = (home() / f"deck-{number}.yaml" for number in count(1))
    return next(path for path in candidates if not os.path.lexists(path))


def unused_export_path(name: str) -> Path:
    """The prefix keeps it from being empty, or one of the names that Windows reserves."""
    stem = "_".join(("INWO", *re.findall("[A-Za-z0-9]+", name)))
    endings = (f"-{number}" if number > 1 else "" for number in count(1))
    candidates = (folder.home() / "exports" / f"{stem}{ending}.dek" for ending in endings)
    return next(path for path in candidates if not os.path.lexists(path))
