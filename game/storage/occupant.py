"""Who sits at a seat. The rules know only its number."""

from collections.abc import Sequence
from typing import NamedTuple


class Occupant(NamedTuple):
    name: str
    colour: str
    emblem: str
    # The bot that plays the seat; empty for a person.
    bot: str = ""
    # The key of the character that its bot plays. Before the deal, empty leaves that to chance.
    character: str = ""


def lone_person(occupants: Sequence[Occupant]) -> int | None:
    """The seat of the only person among bots."""
    people = [seat for seat, occupant in enumerate(occupants) if not occupant.bot]
    return people[0] if len(people) == 1 else None
