"""A game that stands alone in one file: its cards, a snapshot and its history."""

import hashlib
import json
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import Any, Generic, TypeVar, get_type_hints

from pydantic import TypeAdapter

from game import formats
from game.errors import BadInputError
from game.rules.classic.rivals.rulebook import RULEBOOK as CLASSIC_RULES
from game.rules.classic.servants.rulebook import RULEBOOK as SERVANTS_RULES
from game.rules.classic.state import State as ClassicState
from game.rules.core.decisions import Choice
from game.rules.core.engine import Rulebook
from game.rules.core.events import Event
from game.rules.inwo.cards import Pack as InwoPack
from game.rules.inwo.rivals.rulebook import RULEBOOK as INWO_RULES
from game.rules.inwo.solitaire.rulebook import RULEBOOK as SOLITAIRE_RULES
from game.rules.inwo.state import State as InwoState
from game.storage import folder, json_file
from game.storage.kept_room import KeptRoom
from game.storage.occupant import Occupant

S = TypeVar("S")
_GAMES: dict[str, tuple[Any, Rulebook[Any]]] = {
    "servants": (ClassicState, SERVANTS_RULES),
    "solitaire": (InwoState, SOLITAIRE_RULES),
    "classic": (ClassicState, CLASSIC_RULES),
    "inwo": (InwoState, INWO_RULES),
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
    # Only while a game with phones lasts.
    room: KeptRoom | None = None
    hints: int = 0


def shape(mode: str) -> Any:
    return Save[_GAMES[mode][0]]  # type: ignore[misc]


@cache
def _adapter(mode: str) -> TypeAdapter[Save[Any]]:
    return TypeAdapter(shape(mode))


@cache
def _pack_adapter(mode: str) -> TypeAdapter[object]:
    return TypeAdapter(get_type_hints(_GAMES[mode][0])["pack"])


def _compact(data: Any) -> bytes:
    return json.dumps(data, separators=(",", ":"), ensure_ascii=False).encode(errors="replace")


class _PackOnce:
    """Most of a save is its cards, which never change. While they are encoded no frame is drawn."""

    def __init__(self) -> None:
        # The latest pack; and its JSON without its cards, and with them.
        self._latest: tuple[object, bytes, bytes] = (None, b"", b"")

    def encode(self, save: Save[Any]) -> bytes:
        """As _compact would write it. A card's defaults are left out, and so are spare Plots."""
        pack = save.state.pack
        hollow_pack = replace(pack, cards={})
        known, hollow, whole = self._latest
        if known is not pack:
            adapter = _pack_adapter(save.mode)
            stored = pack.without_spares() if isinstance(pack, InwoPack) else pack
            hollow = adapter.dump_json(hollow_pack)
            whole = adapter.dump_json(stored, exclude_defaults=True)
            self._latest = (pack, hollow, whole)
        without_cards = replace(save, state=replace(save.state, pack=hollow_pack))
        return _adapter(save.mode).dump_json(without_cards).replace(hollow, whole, 1)


_encode_game = _PackOnce().encode


def encoded(save: Save[Any], **extras: object) -> bytes:
    game = _encode_game(save)
    header = _compact({**formats.SAVE.header, "sha256": _digest(game), **extras})
    return header.removesuffix(b"}") + b',"game":' + game + b"}\n"


def write(path: Path, save: Save[Any], **extras: object) -> None:
    folder.write_atomically(path, encoded(save, **extras))


def read(path: Path) -> Save[Any]:
    digests = []
    data = json_file.read(
        path, formats.SAVE, lambda written: digests.append(_digest(_compact(written.get("game"))))
    )
    if unknown := sorted(data.keys() - {"sha256", "game", "report"}):
        raise BadInputError(f"{path}: {unknown[0][:60]}: {json_file.NO_SUCH_FIELD}")
    game = data.get("game")
    mode = game.get("mode") if isinstance(game, dict) else None
    if not isinstance(mode, str) or mode not in _GAMES:
        raise BadInputError(f"{path}: game.mode: must be one of: {', '.join(_GAMES)}")
    save: Save[Any] = json_file.validated(path, shape(mode), game, "game")
    if problem := next(_unknown_names(save), None):
        raise BadInputError(f"{path}: game.{problem}")
    # Types cannot show that a card's name or a coordinate still makes sense; a checksum can.
    if digests != [data.get("sha256")]:
        raise BadInputError(f'{path}: "game" does not match "sha256": it was edited or damaged')
    if mode == "inwo":
        save.state.pack = save.state.pack.with_spares()
    return save


def _unknown_names(save: Save[Any]) -> Iterator[str]:
    rulebook = _GAMES[save.mode][1]
    for key, state in (("state", save.state), ("opening", save.opening)):
        for index, step in enumerate(state.steps if state else ()):
            if step.name not in rulebook:
                cause = f'this version of the game has no step "{step.name[:60]}"'
                yield f"{key}.steps.{index}: {cause}"
    for index, phone in enumerate(save.room.phones if save.room else ()):
        if not 0 <= phone.seat < len(save.seats):
            yield f"room.phones.{index}: there is no seat {phone.seat}"
    for index, event in enumerate(save.events):
        if not isinstance(event.get("event"), str):
            yield f'events.{index}: "event" must name it'


def _digest(game: bytes) -> str:
    return hashlib.sha256(game).hexdigest()
