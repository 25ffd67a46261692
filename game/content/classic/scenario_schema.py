"""The shape of a scenario file. docs/formats.md describes it."""

from typing import Annotated, Literal

from pydantic import Field

from game.content.classic.options import TURN_LIMITS, OptionsSpec, RivalsOptionsSpec
from game.content.common_schema import Money, Placed, ScenarioHead
from game.content.validation import AnyCase, Name, Schema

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
    turn: Annotated[int, Field(ge=1, le=TURN_LIMITS[-1])] = 1
    players: Annotated[list[Seat], Field(min_length=1, max_length=1)]
    uncontrolled: list[Name] = []
    destroyed: list[Name] = []
    pile: list[Name] = []
    deck: list[Name] = []


class Rival(Seat):
    # For a secret goal: the Illuminati whose goal it is.
    goal: Name | None = None
    turns: Annotated[int, Field(ge=0, le=999)] = 0
    kills: Annotated[int, Field(ge=0, le=99)] = 0


class RivalsScenarioFile(ScenarioHead):
    options: RivalsOptionsSpec = RivalsOptionsSpec()
    start: AnyCase[Literal["turn", "income", "actions"]] = "turn"
    round: Annotated[int, Field(ge=1, le=200)] = 1
    players: Annotated[list[Rival], Field(min_length=2, max_length=8)]
    uncontrolled: list[Name] = []
    destroyed: list[Name] = []
    discards: list[Name] = []
    deck: list[Name] = []
