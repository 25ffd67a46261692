"""The prepared positions: two seats lack one Group, and the third holds one that both can reach."""

from pathlib import Path
from typing import Any, NamedTuple

from game.content import document, lessons, scenarios
from game.content.text import say
from game.content.validation import Name, Schema
from game.resources import DATA
from game.session.seating import USUAL_BOT, usual_occupant, with_characters
from game.session.session import Session

# By seat. The holder wins on points if nobody has won when the rounds run out (C17.2).
ROLES = ("leader", "holder", "third")
LEADER, HOLDER, THIRD = range(len(ROLES))


class _Keys(Schema):
    prize: Name


class Position(NamedTuple):
    session: Session[Any]
    # The holder's Group that both the others attack.
    prize: str


def paths() -> list[Path]:
    return sorted((DATA / "booth" / "showdowns").glob("*.yaml"))


def set_out(path: Path, seed: int, visitors: int) -> Position:
    """The dice go by the seed. Visitors take the first seats, and are named for where they sit."""
    written = document.read(path)
    written.data["seed"] = str(seed)
    keys, rest = lessons.take_keys(written, _Keys)
    session = Session.of_scenario(scenarios.play(rest, path.parent))
    seated = [
        usual_occupant(seat, "")._replace(name=say(f"showdown.role.{role}.name"))
        if seat < visitors
        else usual_occupant(seat, USUAL_BOT)
        for seat, role in enumerate(ROLES)
    ]
    session.occupants = with_characters(seated, seed)
    return Position(session, keys.prize)
