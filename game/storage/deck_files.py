"""Where the player's decks are kept. Files go by number, so a deck's name is never a path."""

import os
from itertools import count
from pathlib import Path

from game.storage import folder

_SUFFIXES = (".yaml", ".yml", ".txt", ".csv", ".tsv", ".dek")


def home() -> Path:
    return folder.home() / "decks"


def paths() -> list[Path]:
    """The game's own files and any that the player has put there, but no hidden one."""
    visible = sorted(home().glob("[!.]*")) if os.path.isdir(home()) else []  # noqa: PTH112  # never raises
    return [path for path in visible if path.suffix.casefold() in _SUFFIXES]


def unused_path() -> Path:
    candidates = (home() / f"deck-{number}.yaml" for number in count(1))
    return next(path for path in candidates if not os.path.lexists(path))
