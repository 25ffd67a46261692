"""A booth's best results, in a file for each day."""

import json
from dataclasses import asdict, dataclass
from datetime import date
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from game.storage import folder, json_file

FORMAT = "hidden-hand scores"
VERSION = 1


@dataclass(frozen=True)
class Score:
    initials: Annotated[str, Field(pattern="^[A-Z]{1,3}$")]
    points: int
    mode: Literal["servants", "solitaire", "classic", "inwo"]
    won: bool


def path(day: date) -> Path:
    return folder.home() / "booth" / f"scores-{day.isoformat()}.json"


def read(source: Path) -> list[Score]:
    data = json_file.read(source, FORMAT, VERSION)
    return json_file.validated(source, TypeAdapter(list[Score]), data.get("scores"), "scores")


def write(target: Path, scores: list[Score]) -> None:
    data = {"format": FORMAT, "version": VERSION, "scores": [asdict(each) for each in scores]}
    folder.write_atomically(target, json.dumps(data, indent=1).encode())
