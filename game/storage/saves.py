"""A game that stands alone in one file: its cards, a snapshot and its history."""

import hashlib
import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from pydantic import TypeAdapter, ValidationError

from game.errors import BadInputError
from game.rules.classic.state import State
from game.rules.core.decisions import Choice
from game.rules.core.events import Event
from game.storage import folder, json_file

FORMAT = "hidden-hand save"
VERSION = 1


@dataclass(frozen=True)
class Save:
    mode: Literal["servants"]
    seed: int
    state: State
    choices: list[Choice]
    events: list[Event]


_ADAPTER = TypeAdapter(Save)


def _compact(data: Any) -> bytes:
    return json.dumps(data, separators=(",", ":"), ensure_ascii=False).encode(errors="replace")


def write(path: Path, save: Save) -> None:
    game = _ADAPTER.dump_json(save)  # the same bytes as _compact gives, several times faster
    header = _compact({"format": FORMAT, "version": VERSION, "sha256": _digest(game)})
    folder.write_atomically(path, header.removesuffix(b"}") + b',"game":' + game + b"}\n")


def read(path: Path) -> Save:
    data = json_file.read(path, FORMAT, VERSION)
    try:
        save = _ADAPTER.validate_python(data.get("game"))
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(str(part) for part in ("game", *first["loc"]))
        raise BadInputError(f"{path}: {place}: {first['msg']}") from error
    # Types cannot show that a card's name or a coordinate still makes sense; a checksum can.
    if _digest(_compact(data["game"])) != data.get("sha256"):
        raise BadInputError(f'{path}: "game" does not match "sha256": it was edited or damaged')
    return save


def _digest(game: bytes) -> str:
    return hashlib.sha256(game).hexdigest()
