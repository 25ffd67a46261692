"""The shape of a solitaire scenario. docs/formats.md describes it."""

from typing import Annotated, Literal

from pydantic import Field

from game.content.common_schema import Placed, ScenarioHead, Stat
from game.content.inwo.options import OptionsSpec
from game.content.validation import AnyCase, Name, Schema

Start = Literal["turn", "flip", "actions"]


class PlacedGroup(Placed):
    tokens: Stat = 0
    devastated: bool = False
    # Plots that are linked to it.
    plots: list[Name] = []


class PlacedResource(Schema):
    name: Name
    tokens: Stat = 0
    link: Name | None = None


class Seat(Schema):
    illuminati: Name
    tokens: Stat = 0
    groups: list[PlacedGroup] = []
    resources: list[PlacedResource] = []
    plots: list[Name] = []
    goals: list[Name] = []
    waiting: list[Name] = []
    kills: list[Name] = []


class Position(ScenarioHead):
    options: OptionsSpec = OptionsSpec()
    start: AnyCase[Start] = "turn"
    turn: Annotated[int, Field(ge=1, le=99)] = 1
    players: Annotated[list[Seat], Field(min_length=1)]
    orders: list[Name] = []
    targets: list[Name] = []
    destroyed: list[Name] = []
    killed: list[Name] = []
    plot_deck: list[Name] | None = None
    target_deck: list[Name] | None = None


class ScenarioFile(Position):
    players: Annotated[list[Seat], Field(min_length=1, max_length=1)]
