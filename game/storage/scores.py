"""A booth's best results, in a file for each day."""

import json
from dataclasses import asdict, dataclass
from datetime import date
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from game import formats
from game.storage import folder, json_file


@dataclass(frozen=True)
class Score:
    initials: Annotated[str, Field(pattern="^[A-Z]{1,3}$")]
    points: int
    mode: Literal["servants", "solitaire", "classic", "inwo", "showdown"]
    won: bool


@dataclass(frozen=True)
class Board:
    scores: list[Score]


def path(day: date) -> Path:
    return folder.home() / "booth" / f"scores-{day.isoformat()}.json"


def read(source: Path) -> list[Score]:
    board: Board = json_file.validated(source, Board, json_file.read(source, formats.SCORES))
    return board.scores


def write(target: Path, scores: list[Score]) -> None:
    data = {**formats.SCORES.header, **asdict(Board(scores))}
    folder.write_atomically(target, json.dumps(data, indent=1).encode())
