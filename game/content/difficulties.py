"""The levels of the solo games: each is a name for a few options."""

from functools import cache
from typing import Annotated, Any, Literal, get_args

from pydantic import Field, TypeAdapter

from game.content import document
from game.resources import DATA

Level = Literal["written", "easy", "normal", "hard"]
LEVELS: tuple[Level, ...] = get_args(Level)

_Table = dict[str, dict[str, dict[str, Annotated[int | str, Field(union_mode="left_to_right")]]]]


@cache
def _table() -> _Table:
    return TypeAdapter(_Table).validate_python(document.read(DATA / "difficulties.yaml").data)


def levers(mode: str, level: Level | None) -> dict[str, Any]:
    return dict(_table()[mode][level]) if level else {}
