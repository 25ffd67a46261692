"""The names, badges and characters that seats start with."""

from collections.abc import Sequence

from game.content import cast
from game.content.text import say
from game.content.typed_names import likeness
from game.session.badges import COLOURS, EMBLEMS
from game.storage.occupant import Occupant

# The bots that the set-up offers, which are those that play a character.
STRENGTHS = ("casual", "schemer", "search")
USUAL_BOT = "schemer"
_BY_CHANCE = "loaded-dice"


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
    """Each bot that plays a character has one. Those left to chance go by the seed."""
    seated = list(occupants)
    chosen = [each.character if each.bot in STRENGTHS else "" for each in seated]
    for seat, key in enumerate(cast.draw(seed, chosen)):
        seated[seat] = recast(seated, seat, key if seated[seat].bot in STRENGTHS else "")
    return seated


def recast(occupants: Sequence[Occupant], seat: int, key: str) -> Occupant:
    """The seat with another character, or none. It takes the name too, unless one was typed."""
    occupant = occupants[seat]
    if key == occupant.character == "" or _has_typed_name(occupant):
        return occupant._replace(character=key)
    taken = {likeness(each.name) for other, each in enumerate(occupants) if other != seat}
    character = cast.characters().get(key)
    names = [*([character.name] if character else []), _codename(seat), *_codenames()]
    free = next(name for name in names if likeness(name) not in taken)
    return occupant._replace(character=key, name=free)


def before_the_deal(occupant: Occupant) -> Occupant:
    """How a seat is shown while its character may still be left to chance."""
    if occupant.bot not in STRENGTHS or occupant.character:
        return occupant
    name = occupant.name if _has_typed_name(occupant) else say("cast.anybody")
    return occupant._replace(name=name, emblem=_BY_CHANCE)


def _has_typed_name(occupant: Occupant) -> bool:
    character = cast.characters().get(occupant.character)
    is_characters = character is not None and occupant.name == character.name
    return not is_characters and occupant.name not in _codenames()


def _codenames() -> list[str]:
    return [_codename(seat) for seat in range(len(COLOURS))]
