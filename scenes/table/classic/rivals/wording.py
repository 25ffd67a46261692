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
        if event["event"] == "money_moved" and not event["amount"]:
            text = self.say("classic.unseen_money", card=self.name(event["source"]))
            return Line(text, theme.MUTED)
        return super().line(event)

    def values(self, event: Event) -> dict[str, object]:
        values = super().values(event)
        if event["event"] == "deal":
            values["other"] = self.who(event["partner"])
            values["gives"] = share_text(Share.of_event(event["gives"]), self)
            values["takes"] = share_text(Share.of_event(event["takes"]), self)
        return values
