"""Keeps what is sound in a file that fails its schema, so that its other mistakes are found too."""

from collections.abc import Collection
from functools import reduce
from operator import getitem
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from game.content.document import Document
from game.content.validation import Location

M = TypeVar("M", bound=BaseModel)

# For the keys that a card or an alignment must have. None of them can bring on a complaint.
_STAND_INS: dict[str | int, Any] = {
    "name": "?",
    "power": 1,
    **dict.fromkeys(("transferable", "resistance", "income"), 0),
    "goal": {"kind": "chosen"},
    "abilities": [{"effect": "bribe"}],
    "glyph": "weird",
    "colour": "#000000",
}


def sound_part(document: Document, schema: type[M]) -> M:
    """Complains of every value that fails, and goes on without it. The schema requires no key."""
    if spec := document.validate(schema):
        return spec
    if not isinstance(document.data, dict):
        document.data = {}
    while True:
        try:
            return schema.model_validate(document.data)
        except ValidationError as error:
            _mend(document, [(each["loc"], each["type"] == "missing") for each in error.errors()])


def _mend(document: Document, faults: list[tuple[Location, bool]]) -> None:
    unsound = set()
    for at, is_missing in faults:
        document.damaged.update(at[:length] for length in range(len(at) + 1))
        if is_missing and at[-1] in _STAND_INS:
            reduce(getitem, at[:-1], document.data)[at[-1]] = _STAND_INS[at[-1]]
        else:
            unsound.add(at[:-1] if is_missing else at)
    drop(document, unsound)


def drop(document: Document, unwanted: Collection[Location]) -> None:
    """Gives the document a copy of its data without those values. The rest keep their lines."""
    lines, damaged = {}, set()

    def kept(value: Any, old: Location, new: Location) -> Any:
        if old in document.lines:
            lines[new] = document.lines[old]
        if old in document.damaged:
            damaged.add(new)
        if isinstance(value, dict):
            keys = [key for key in value if (*old, key) not in unwanted]
            return {key: kept(value[key], (*old, key), (*new, key)) for key in keys}
        if isinstance(value, list):
            places = [place for place in range(len(value)) if (*old, place) not in unwanted]
            return [kept(value[was], (*old, was), (*new, now)) for now, was in enumerate(places)]
        return value

    document.data = kept(document.data, (), ())
    document.lines, document.damaged = lines, damaged
