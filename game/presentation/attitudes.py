"""What a character thinks of each person at the table, in words."""

from collections.abc import Sequence
from typing import NamedTuple, get_args

from game.content.text import say
from game.diplomacy.ledger import Ledger
from game.gate.attitudes import Stance, attitude
from game.storage.occupant import Occupant, lone_person
from game.ui import theme

_COLOURS: dict[Stance, str] = {
    "grudge": theme.RED,
    "sore": theme.LIGHT_GOLD,
    "distrust": theme.LIGHT_GOLD,
    "weary": theme.LIGHT_GOLD,
    "trust": theme.GREEN,
    "neutral": "",
}


class Feelings(NamedTuple):
    # The gravest in a word or two, and its colour. Both are empty if it has none.
    brief: str = ""
    colour: str = ""
    # A sentence for each person.
    in_full: str = ""


def feelings(ledger: Ledger, occupants: Sequence[Occupant], seat: int) -> Feelings:
    character = occupants[seat].character if occupants[seat].bot else ""
    people = (other for other, each in enumerate(occupants) if not each.bot)
    held = [(a, other) for other in people if (a := attitude(ledger, character, seat, other))]
    if not held:
        return Feelings()
    held.sort(key=lambda each: get_args(Stance).index(each[0].stance))
    is_alone, sentences = lone_person(occupants) is not None, []
    for (stance, cause, round_), other in held:
        who = say("attitudes.you") if is_alone else occupants[other].name
        why = say(f"attitudes.cause.{cause}", who=who, round=round_) if cause else ""
        sentences.append(say(f"attitudes.stance.{stance}", who=who, why=why))
    gravest = held[0][0].stance
    brief = say(f"attitudes.brief.{gravest}") if _COLOURS[gravest] else ""
    return Feelings(brief, _COLOURS[gravest], " ".join(sentences))
