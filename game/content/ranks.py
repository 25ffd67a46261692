"""The ladder of each solo game: ten ranks, each adding one named rule to those before."""

from functools import cache
from typing import NamedTuple

from pydantic import TypeAdapter

from game.content import document
from game.content.validation import Schema
from game.resources import DATA

AS_WRITTEN = 0
HIGHEST = 10

# Options as they would be typed after --option.
Levers = dict[str, str]


class _Entry(Schema):
    name: str
    rule: str
    options: dict[str, bool | int | str]


class Rank(NamedTuple):
    number: int
    name: str
    # The one rule that it adds, in a sentence.
    rule: str
    # What it adds to the options of the ranks before.
    options: Levers


@cache
def _table() -> dict[str, list[_Entry]]:
    written = document.read(DATA / "ranks.yaml").data
    return TypeAdapter(dict[str, list[_Entry]]).validate_python(written)


def ranks(mode: str) -> list[Rank]:
    """From rank 1 up. A game for several has none."""
    return [
        Rank(number, entry.name, entry.rule, {k: str(v) for k, v in entry.options.items()})
        for number, entry in enumerate(_table().get(mode, ()), start=1)
    ]


def levers(mode: str, rank: int | None) -> Levers:
    """The options of a rank and of all those before it."""
    found: Levers = {}
    for each in ranks(mode)[: rank or AS_WRITTEN]:
        found |= each.options
    return found
