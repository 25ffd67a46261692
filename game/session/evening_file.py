"""Reads the evening's file, whose players must be ones that the set-up could have seated."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from game.content import cast, typed_names
from game.content.text import say
from game.errors import BadInputError
from game.rules.classic.rivals.setup import PLAYERS
from game.session.badges import COLOURS, EMBLEMS
from game.storage import evening as stored
from game.storage.evening import Evening
from game.storage.occupant import Occupant


def read(path: Path) -> Evening:
    evening = stored.read(path)
    tables = {"seats": evening.seats} if evening.seats else {}
    for number, game in enumerate(evening.games):
        tables[f"games.{number}.placings"] = tuple(each.who for each in game.placings)
    for place, table in tables.items():
        if fault := next(_faults(place, table), ""):
            raise BadInputError(f"{path}: {fault}")
    return evening


def _faults(place: str, table: Sequence[Occupant]) -> Iterator[str]:
    if len(table) not in PLAYERS:
        yield f"{place}: {say('evening.file.seats', least=PLAYERS[0], most=PLAYERS[-1])}"
    known = {"colour": COLOURS, "emblem": EMBLEMS, "character": ("", *cast.characters())}
    names, longest = set(), typed_names.LONGEST_NAME
    for seat, occupant in enumerate(table):
        name = occupant.name
        is_text = typed_names.is_printable(name) and typed_names.is_visible(name)
        if len(name) > longest or not is_text:
            yield f"{place}.{seat}.name: {say('evening.file.name', most=longest)}"
        if typed_names.likeness(name) in names:
            yield f"{place}.{seat}.name: {say('evening.file.twice')}"
        names.add(typed_names.likeness(name))
        for field, values in known.items():
            if getattr(occupant, field) not in values:
                yield f"{place}.{seat}.{field}: {say('evening.file.unknown', field=field)}"
