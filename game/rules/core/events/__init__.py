"""What happened, as JSON-ready records, each with a type. docs/formats.md explains their fields.

Testing `event["event"]` tells mypy which kind it is. A field that only some modes give is
`NotRequired`.
"""

from collections.abc import Callable, Iterable
from typing import Annotated, Any, cast

from game.rules.core.events.classic import ClassicEvent
from game.rules.core.events.common import AttackDeclared, AttackResolved, AttackRolled, CommonEvent
from game.rules.core.events.inwo import AttackHopeless, BaseRollFixed, InwoEvent, Joined
from game.rules.core.events.inwo_rivals import InwoRivalsEvent


class _StoredAsWritten:
    """Has a save keep its events as plain objects: those of an older version lack newer fields."""

    def __get_pydantic_core_schema__(self, _: object, schema: Callable[[object], object]) -> object:
        return schema(dict[str, Any])


Event = Annotated[CommonEvent | ClassicEvent | InwoEvent | InwoRivalsEvent, _StoredAsWritten()]
# Those that give an attack's sum, term by term.
AttackEvent = AttackDeclared | Joined | BaseRollFixed | AttackHopeless | AttackRolled

BANK = ""


def as_seen_by(event: Event, seat: int | None) -> Event:
    """An event's `private` part names a seat, perhaps a witness, and what only they are told."""
    if "private" not in event:
        return event
    seen: dict[str, Any] = dict(event)
    private = seen.pop("private")
    if seat in (private["seat"], private.get("witness", private["seat"])):
        seen |= private
    return cast("Event", seen)


def is_hostile(attack: AttackEvent | AttackResolved) -> bool:
    """Whether it is made by a solo game's own opponent."""
    return bool(attack.get("by_servants") or attack.get("by_deck"))


def dice_of(event: Event) -> list[int]:
    """The faces that it throws on the table, if any."""
    match event["event"]:
        case "attack_rolled" | "dice_rolled" | "move_rolled":
            return event["dice"]
        case "target_rolled":
            return [event["die"]]
    return []


def money_spent(events: Iterable[Event]) -> int:
    moves = (event for event in events if event["event"] == "money_moved")
    return sum(move["amount"] for move in moves if move["reason"] == "spent")
