"""A game that stands alone in one file: its cards, a snapshot and its history."""

import hashlib
import json
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any, Generic, TypeVar

from pydantic import TypeAdapter

from game.errors import BadInputError
from game.rules.classic.state import State as ClassicState
from game.rules.core.decisions import Choice
from game.rules.core.events import Event
from game.rules.inwo.state import State as InwoState
from game.storage import folder, json_file
from game.storage.occupant import Occupant

FORMAT = "hidden-hand save"
VERSION = 1


S = TypeVar("S")
_STATES: dict[str, Any] = {
    "servants": ClassicState,
    "solitaire": InwoState,
    "classic": ClassicState,
    "inwo": InwoState,
}


@dataclass(frozen=True)
class Save(Generic[S]):
    mode: str
    seed: int
    state: S
    choices: list[Choice]
    events: list[Event]
    seats: list[Occupant] = field(default_factory=list)
    # The state as it was dealt, to play the choices again from. Its pack is that of `state`.
    opening: S | None = None
    practice: bool = False
    daily: str = ""
    # The name that its player gave it.
    title: str = ""
    # Tells one game from another of the same deal, so that none goes on the record twice.
    identity: str = ""


@cache
def _adapter(mode: str) -> TypeAdapter[Save[Any]]:
    return TypeAdapter(Save[_STATES[mode]])  # type: ignore[valid-type]


def _compact(data: Any) -> bytes:
    return json.dumps(data, separators=(",", ":"), ensure_ascii=False).encode(errors="replace")


def write(path: Path, save: Save[Any], **extras: object) -> None:
    # The same bytes as _compact gives, several times faster.
    game = _adapter(save.mode).dump_json(save)
    header = _compact({"format": FORMAT, "version": VERSION, "sha256": _digest(game), **extras})
    folder.write_atomically(path, header.removesuffix(b"}") + b',"game":' + game + b"}\n")


def read(path: Path) -> Save[Any]:
    data = json_file.read(path, FORMAT, VERSION)
    game = data.get("game")
    mode = game.get("mode") if isinstance(game, dict) else None
    if not isinstance(mode, str) or mode not in _STATES:
        raise BadInputError(f"{path}: game.mode: must be one of: {', '.join(_STATES)}")
    save = json_file.validated(path, _adapter(mode), game, "game")
    # Types cannot show that a card's name or a coordinate still makes sense; a checksum can.
    if _digest(_compact(data["game"])) != data.get("sha256"):
        raise BadInputError(f'{path}: "game" does not match "sha256": it was edited or damaged')
    return save


def _digest(game: bytes) -> str:
    return hashlib.sha256(game).hexdigest()
