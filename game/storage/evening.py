"""Who sits at the table, and what each has scored since the evening began."""

import json
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Annotated

from pydantic import Field

from game import formats
from game.storage import folder, json_file
from game.storage.occupant import Occupant


@dataclass(frozen=True)
class Placing:
    who: Occupant
    won: bool
    points: Annotated[int, Field(ge=0, le=99)]


@dataclass(frozen=True)
class PlayedGame:
    # The game's own, so that none is counted twice.
    identity: str
    placings: tuple[Placing, ...]


@dataclass(frozen=True)
class Evening:
    seats: tuple[Occupant, ...] = ()
    games: tuple[PlayedGame, ...] = ()


def path() -> Path:
    return folder.home() / "evening.json"


def read(source: Path) -> Evening:
    found: Evening = json_file.validated(source, Evening, json_file.read(source, formats.EVENING))
    return found


def write(evening: Evening) -> None:
    data = {**formats.EVENING.header, **asdict(evening)}
    folder.write_atomically(path(), json.dumps(data, indent=1).encode())
