"""Who sits at a seat. The rules know only its number."""

from typing import NamedTuple


class Occupant(NamedTuple):
    name: str
    colour: str
    emblem: str
    # The bot that plays the seat; empty for a person.
    bot: str = ""
