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
    # In place of one drawn by chance.
    cultist: str = ""


class Plan(Schema):
    losses: int
    most_retinue: int
    offer: list[RewardKind]
    # How often the perk on offer is sought among the builds that the run has begun.
    kindred_percent: int
    options: dict[str, str]
    dangers: list[Danger]
    legs: list[Leg]
    # By Illuminati: added to the numbers among every stop's options.
    handicaps: dict[str, dict[str, int]]
    specials: list[str]
    # The highest tier of rule cards.
    unlocks: int
    games_to_unlock: int


def added(options: dict[str, str], amounts: dict[str, int]) -> dict[str, str]:
    sums = {name: str(int(options.get(name, 0)) + amount) for name, amount in amounts.items()}
    return options | sums


@cache
def plan() -> Plan:
    return document.read(DATA / "campaign.yaml").require(Plan)
