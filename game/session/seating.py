"""The names, colours and emblems that seats start with."""

from game.content.text import say
from game.storage.occupant import Occupant

# The bots that the set-up offers.
STRENGTHS = ("casual", "greedy", "search")
USUAL_BOT = "greedy"
COLOURS = ("#F2C14E", "#6CB6F5", "#F0826F", "#74D49C", "#C79BF5", "#F59BCB", "#62DAD8", "#D8D5CC")
EMBLEMS = (
    "crystal-skull",
    "goldfish-fanciers",
    "full-moon",
    "frog-god",
    "flying-saucer",
    "volcano",
    "loch-ness-monster",
    "vultures",
    "great-pyramid",
    "hat-trick",
    "holy-grail",
    "bigfoot",
)


def usual_occupant(seat: int, bot: str) -> Occupant:
    return Occupant(say(f"hotseat.codename.{seat}"), COLOURS[seat], EMBLEMS[seat], bot)


def usual_occupants(seats: int) -> list[Occupant]:
    """One person among bots. A solo game names nobody."""
    return [usual_occupant(seat, USUAL_BOT if seat else "") for seat in range(seats) if seats > 1]
