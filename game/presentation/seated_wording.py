"""Tells events with the names of those at the table."""

from collections.abc import Sequence

from game.content.packs import Pack
from game.content.text import listing
from game.presentation.wording import Line, Wording
from game.rules.core.events import Event
from game.storage.occupant import Occupant, lone_person


class SeatedWording(Wording):
    def __init__(self, pack: Pack, occupants: Sequence[Occupant], *topics: str) -> None:
        super().__init__(pack, *topics)
        self.occupants = occupants
        self._active = 0

    def who(self, seat: int) -> str:
        return self.occupants[seat].name

    def say(self, key: str, /, **values: object) -> str:
        """A phrase about the only person at the table takes its form KEY_you, if it has one."""
        seat = lone_person(self.occupants)
        if seat is not None and values.get("who") == self.who(seat) and self.has(f"{key}_you"):
            key += "_you"
        return super().say(key, **values)

    def everyone(self, seats: Sequence[int]) -> str:
        return listing([self.who(seat) for seat in seats], "and")

    def line(self, event: Event) -> Line | None:
        if event["event"] == "turn_started":
            self._active = event["seat"]
        return super().line(event)

    def values(self, event: Event) -> dict[str, object]:
        values, seat = super().values(event), event.get("seat")
        values["who"] = self.who(seat if isinstance(seat, int) else self._active)
        match event["event"]:
            case "game_ended":
                values |= {"who": self.everyone(event["winners"]), "amount": len(event["winners"])}
            case "rolled_for_first":
                throws = zip(event["seats"], event["rolls"], strict=True)
                values["throws"] = ", ".join(f"{self.who(seat)} {roll}" for seat, roll in throws)
        return values
