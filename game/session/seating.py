"""The names, colours, emblems and characters that seats start with."""

from collections.abc import Sequence

from game.content import cast
from game.content.text import say
from game.content.typed_names import likeness
from game.storage.occupant import Occupant

# The bots that the set-up offers, which are those that play a character.
STRENGTHS = ("casual", "schemer", "search")
USUAL_BOT = "schemer"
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
    """The bot may name its character, as in "schemer:purl"."""
    strength, _, character = bot.partition(":")
    return Occupant(_codename(seat), COLOURS[seat], EMBLEMS[seat], strength, character)


def _codename(seat: int) -> str:
    return say(f"hotseat.codename.{seat}")


def usual_occupants(seats: int) -> list[Occupant]:
    """One person among bots. A solo game names nobody."""
    return [usual_occupant(seat, USUAL_BOT if seat else "") for seat in range(seats) if seats > 1]


def with_characters(occupants: Sequence[Occupant], seed: int) -> list[Occupant]:
    """Each bot that plays a character has one, and goes by its name unless it was given another."""
    chosen = [each.character if each.bot in STRENGTHS else "" for each in occupants]
    codenames = {_codename(seat) for seat in range(len(COLOURS))}
    taken = {likeness(each.name) for each in occupants}
    seated = []
    for occupant, key in zip(occupants, cast.draw(seed, chosen), strict=True):
        character = cast.characters().get(key)
        if character is None or occupant.bot not in STRENGTHS:
            seated.append(occupant._replace(character=""))
        elif occupant.name in codenames and likeness(character.name) not in taken:
            seated.append(occupant._replace(character=key, name=character.name))
        else:
            seated.append(occupant._replace(character=key))
    return seated
