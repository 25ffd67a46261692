"""The characters that bots play, from data/cast.yaml."""

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Annotated, NamedTuple

from pydantic import Field

from game.content import document
from game.content.text import say
from game.content.typed_names import LONGEST_NAME, likeness
from game.content.validation import Name, Schema
from game.errors import BadInputError, did_you_mean
from game.resources import DATA
from game.rules.core.chance import Stream

_Share = Annotated[float, Field(ge=0, le=1)]
# Sets the casting's stream apart from those of the deal and of the bots' whims.
_CASTING = 0xCA57 << 48


class _Temperament(Schema):
    aggression: _Share
    greed: _Share
    honesty: _Share
    grudges: _Share


class _Entry(Schema):
    key: Annotated[str, Field(pattern="^[a-z]+$")]
    name: Annotated[Name, Field(max_length=LONGEST_NAME)]
    about: Annotated[str, Field(min_length=1)]
    temperament: _Temperament


class _File(Schema):
    characters: list[_Entry]


class Character(NamedTuple):
    key: str
    name: str
    about: str
    # By the names of the fields of a bot's `Temperament`.
    temperament: Mapping[str, float]

    @property
    def portrait(self) -> str:
        """A coloured SVG in assets, without its ending."""
        return f"portraits/{self.key}"


def read(path: Path) -> dict[str, Character]:
    written = document.read(path)
    entries = written.require(_File).characters
    for field in ("key", "name"):
        values = [likeness(getattr(entry, field)) for entry in entries]
        for number, value in enumerate(values):
            if value in values[:number]:
                written.complain(("characters", number, field), f'two characters are "{value}"')
    written.raise_problems()
    return {
        entry.key: Character(entry.key, entry.name, entry.about, entry.temperament.model_dump())
        for entry in entries
    }


@cache
def characters() -> Mapping[str, Character]:
    return read(DATA / "cast.yaml")


def portrait_of(key: str) -> str:
    """Empty for a seat with no character, or with one that a save has outlived."""
    return characters()[key].portrait if key in characters() else ""


def find(typed: str) -> Character:
    """By its key or its whole name."""
    for each in characters().values():
        if likeness(typed) in (each.key, likeness(each.name)):
            return each
    keys = list(characters())
    hint = did_you_mean(likeness(typed), keys) or say("lab.error.use", names=", ".join(keys))
    raise BadInputError(say("lab.error.no_such_character", name=typed.strip(), hint=hint))


def draw(seed: int, chosen: Sequence[str]) -> list[str]:
    """A character for each seat: the chosen one, or else by the seed one that no other seat has."""
    free = [key for key in characters() if key not in chosen]
    Stream(seed ^ _CASTING).shuffle(free)
    return [key or free.pop() for key in chosen]
