"""The shape of an INWO scenario. docs/formats.md describes it."""

from typing import Annotated, Literal

from pydantic import Field

from game.content.common_schema import Placed, ScenarioHead, Stat
from game.content.inwo.options import OptionsSpec, RivalsOptionsSpec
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


class _Table(ScenarioHead):
    turn: Annotated[int, Field(ge=1, le=99)] = 1
    orders: list[Name] = []
    destroyed: list[Name] = []
    killed: list[Name] = []


class Position(_Table):
    options: OptionsSpec = OptionsSpec()
    start: AnyCase[Start] = "turn"
    players: Annotated[list[Seat], Field(min_length=1, max_length=1)]
    targets: list[Name] = []
    plot_deck: list[Name] | None = None
    target_deck: list[Name] | None = None


class RivalSeat(Seat):
    exposed: list[Name] = []
    agents: list[Name] = []
    plot_deck: list[Name] = []
    group_deck: list[Name] = []


class RivalsPosition(_Table):
    """Here `turn` counts rounds, and seat 1 starts each of them."""

    options: RivalsOptionsSpec = RivalsOptionsSpec()
    start: AnyCase[Literal["turn", "actions"]] = "turn"
    active: Annotated[int, Field(ge=1, le=6)] = 1
    players: Annotated[list[RivalSeat], Field(min_length=2, max_length=6)]
    uncontrolled: list[Name] = []
    plot_deck: list[Name] = []
    group_deck: list[Name] = []
