"""What the player has done: games, achievements, lessons and puzzles."""

import json
from collections.abc import Callable
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Annotated

from filelock import FileLock
from pydantic import Field

from game import formats
from game.storage import folder, json_file

_LOCK_SECONDS = 3

_Text = Annotated[str, Field(max_length=200, pattern=r"^[^\x00-\x1f]*$")]


@dataclass(frozen=True)
class Result:
    date: _Text
    mode: str
    illuminati: _Text
    # A solo game's level, or the strongest bot at the table; empty for neither.
    difficulty: str
    won: bool
    turns: int
    practice: bool = False
    # The date of the daily deal that it was.
    daily: str = ""
    identity: str = ""
    # The rest are for a solo game. It has a rank if its difficulty is "ranked".
    rank: int = 0
    # None in a result from before there were scores; par is also None until it is worked out.
    score: int | None = None
    par: int | None = None
    # Tells a deal that is played again from a new one; None in an older result.
    seed: int | None = None


@dataclass(frozen=True)
class PrintedPage:
    """The keys of the phrases on a front page."""

    occasion: str
    lines: list[str]


@dataclass
class Profile:
    results: list[Result] = field(default_factory=list)
    # The date on which each was earned.
    achievements: dict[str, _Text] = field(default_factory=dict)
    # Such as "lesson:servants" and "puzzle:bribery".
    done: list[str] = field(default_factory=list)
    # The latest, oldest first, so that the next one does not repeat them.
    pages: list[PrintedPage] = field(default_factory=list)


def path() -> Path:
    return folder.home() / "profile.json"


def read(source: Path) -> Profile:
    found: Profile = json_file.validated(source, Profile, json_file.read(source, formats.PROFILE))
    return found


def update(change: Callable[[Profile], object]) -> Profile:
    """Change what is on the disk now, under a lock, so that two running copies lose nothing.

    Raises OSError, or BadInputError if the file cannot be read.
    """
    target = path()
    target.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(target.with_suffix(".lock"), timeout=_LOCK_SECONDS):
        profile = read(target) if target.exists() else Profile()
        change(profile)
        data = {**formats.PROFILE.header, **asdict(profile)}
        folder.write_atomically(target, json.dumps(data, indent=1).encode())
    return profile
