"""Tells events with the names of those at the table."""

from collections.abc import Sequence

from game.content.packs import Pack
from game.content.text import listing
from game.rules.classic.state import Share
from game.rules.core.events import Event
from game.storage.occupant import Occupant
from game.ui import theme
from scenes.table.wording import Line, Wording


class CouchWording(Wording):
    def __init__(self, pack: Pack, occupants: Sequence[Occupant]) -> None:
        super().__init__(pack, "couch")
        self._occupants = occupants
        self._active = 0

    def who(self, seat: int) -> str:
        return self._occupants[seat].name

    def everyone(self, seats: Sequence[int]) -> str:
        return listing([self.who(seat) for seat in seats], "and")

    def share(self, share: Share) -> str:
        parts = [
            *([self.say("couch.share.money", amount=share.money)] if share.money else []),
            *([self.say("couch.share.specials", amount=share.specials)] if share.specials else []),
            *(self.name(card) for card in share.groups),
            *([self.say(f"couch.share.promise.{share.promise}")] if share.promise else []),
        ]
        return listing(parts, "and") or self.say("couch.share.nothing")

    def line(self, event: Event) -> Line | None:
        names = {"who": self.who(event.get("seat", self._active))}
        match event["event"]:
            case "turn_started":
                self._active = event["seat"]
            case "game_ended":
                names["who"] = self.everyone(event["winners"])
            case "deal":
                names["other"] = self.who(event["partner"])
                names |= {side: self.share(Share(**event[side])) for side in ("gives", "takes")}
            case "rolled_for_first":
                throws = zip(event["seats"], event["rolls"], strict=True)
                names["throws"] = ", ".join(f"{self.who(seat)} {roll}" for seat, roll in throws)
            case "money_moved" if not event["amount"]:
                return Line(
                    self.say("couch.unseen_money", card=self.name(event["source"])), theme.MUTED
                )
        return super().line(event | names)
