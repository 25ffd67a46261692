"""A campaign's shape and numbers, from data/campaign.yaml."""

from functools import cache
from typing import Literal

from pydantic import Field

from game.content import document
from game.content.validation import Schema
from game.resources import DATA

RewardKind = Literal["group", "perk", "special"]


class Danger(Schema):
    """How hard a stop is, and what it pays."""

    # That of its twist; 0 for no twist.
    severity: int
    # Added to the numbers among its leg's options.
    adds: dict[str, int] = Field(default_factory=dict)
    # How many times the winner chooses a reward.
    picks: int
    # The most Power that the Group on offer may have, if there is a limit.
    group_power: int | None = None


class Leg(Schema):
    """The stops that stand side by side on the map. A run visits one of them."""

    # One for each stop, counted from 1.
    dangers: list[int]
    places: list[str]
    options: dict[str, str]
    # How many are drawn for each stop.
    cultists: int = 1
    # In place of those drawn by chance.
    cultist: str = ""


class Handicap(Schema):
    illuminati: str
    # Added to the numbers among every stop's options.
    adds: dict[str, int]


class Plan(Schema):
    losses: int
    most_retinue: int
    # Added to the numbers among every stop's options, once for each Group that stays.
    retinue_adds: dict[str, int]
    offer: list[RewardKind]
    # How often the perk on offer is sought among the builds that the run has begun.
    kindred_percent: int
    options: dict[str, str]
    dangers: list[Danger]
    legs: list[Leg]
    handicaps: list[Handicap]
    specials: list[str]
    # The highest tier of rule cards.
    unlocks: int
    games_to_unlock: int

    def handicap(self, illuminati: str) -> dict[str, int]:
        return next((each.adds for each in self.handicaps if each.illuminati == illuminati), {})


def added(options: dict[str, str], amounts: dict[str, int]) -> dict[str, str]:
    sums = {name: str(int(options.get(name, 0)) + amount) for name, amount in amounts.items()}
    return options | sums


@cache
def plan() -> Plan:
    return document.read(DATA / "campaign.yaml").require(Plan)
