"""The shape of a scenario file. docs/formats.md describes it."""

from typing import Annotated, Literal

from pydantic import Field

from game.content.options import OptionsSpec
from game.content.validation import AnyCase, Name, Schema
from game.rules.classic.servants.ending import TURNS
from game.rules.core.chance import DIE_FACES, MAX_SEED
from game.rules.core.structure import Side

Money = Annotated[int, Field(ge=0, le=9999)]
Start = Literal["turn", "actions", "servants-turn"]


class PlacedGroup(Schema):
    name: Name
    master: Name | None = None
    side: AnyCase[Side] | None = None
    money: Money = 0


class Seat(Schema):
    illuminati: Name
    money: Money = 0
    groups: list[PlacedGroup] = []
    specials: list[Name] = []


class WrittenChoice(Schema):
    do: AnyCase[Name]
    card: str = ""
    target: str = ""
    option: str = ""
    using: str = ""
    amount: Money = 0


class ScenarioFile(Schema):
    mode: AnyCase[Literal["servants"]]
    seed: Annotated[int, Field(ge=0, le=MAX_SEED)] = 0
    options: OptionsSpec = OptionsSpec()
    start: AnyCase[Start] = "turn"
    turn: Annotated[int, Field(ge=1, le=TURNS)] = 1
    players: Annotated[list[Seat], Field(min_length=1, max_length=1)]
    uncontrolled: list[Name] = []
    destroyed: list[Name] = []
    pile: list[Name] = []
    deck: list[Name] = []
    dice: list[Annotated[int, Field(ge=1, le=DIE_FACES)]] = []
    choices: list[WrittenChoice] = []
