"""Tells of deals, and of money that cannot be seen."""

from collections.abc import Sequence

from game.content.packs import Pack
from game.gate.classic.labels import share_text
from game.gate.views import Share
from game.rules.core.events import Event
from game.storage.occupant import Occupant
from game.ui import theme
from scenes.table.hotseat.wording import SeatedWording
from scenes.table.wording import Line


class ClassicRivalsWording(SeatedWording):
    def __init__(self, pack: Pack, occupants: Sequence[Occupant]) -> None:
        super().__init__(pack, occupants, "classic")

    def line(self, event: Event) -> Line | None:
        names = {}
        match event["event"]:
            case "deal":
                names["other"] = self.who(event["partner"])
                names |= {
                    side: share_text(Share(**event[side]), self) for side in ("gives", "takes")
                }
            case "money_moved" if not event["amount"]:
                return Line(
                    self.say("classic.unseen_money", card=self.name(event["source"])), theme.MUTED
                )
        return super().line(event | names)
