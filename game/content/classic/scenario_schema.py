"""The shape of a scenario file. docs/formats.md describes it."""

from typing import Annotated, Literal

from pydantic import Field

from game.content.classic.options import OptionsSpec
from game.content.common_schema import Money, Placed, ScenarioHead
from game.content.validation import AnyCase, Name, Schema
from game.rules.classic.servants.ending import TURNS

Start = Literal["turn", "actions", "servants-turn"]


class PlacedGroup(Placed):
    money: Money = 0


class Seat(Schema):
    illuminati: Name
    money: Money = 0
    groups: list[PlacedGroup] = []
    specials: list[Name] = []


class ScenarioFile(ScenarioHead):
    options: OptionsSpec = OptionsSpec()
    start: AnyCase[Start] = "turn"
    turn: Annotated[int, Field(ge=1, le=TURNS)] = 1
    players: Annotated[list[Seat], Field(min_length=1, max_length=1)]
    uncontrolled: list[Name] = []
    destroyed: list[Name] = []
    pile: list[Name] = []
    deck: list[Name] = []
