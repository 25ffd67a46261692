"""Tells of hidden cards, of rivals, and of the order of play."""

from collections.abc import Sequence

from game.rules.core.events import Event
from game.rules.inwo.cards import Pack
from game.rules.inwo.state_parts import NOBODY
from game.storage.occupant import Occupant
from scenes.table.hotseat.wording import SeatedWording
from scenes.table.wording import Line

_ANSWERS_NAMED = 3


class InwoRivalsWording(SeatedWording):
    def __init__(self, pack: Pack, occupants: Sequence[Occupant]) -> None:
        super().__init__(pack, occupants, "inwo", "inwo_table")
        # The cards that have been played since the last claim.
        self._answers: list[str] = []

    def reasons(self, order_set: Event) -> list[tuple[int, str]]:
        """Each seat in order of play, with why it stands there."""
        ranks = zip(order_set["seats"], order_set["reasons"], order_set["figures"], strict=True)
        return [(seat, self.say(f"inwo.order.{why}", amount=n)) for seat, why, n in ranks]

    def _follow_claim(self, event: Event) -> None:
        if event["event"] in ("win_claimed", "turn_started"):
            self._answers = []
        elif event["event"] == "played" and event["card"] and event["card"] not in self._answers:
            self._answers = [*self._answers, event["card"]][-_ANSWERS_NAMED:]

    def line(self, event: Event) -> Line | None:
        names: Event = {}
        self._follow_claim(event)
        for key in ("rival", "giver"):
            if event.get(key, NOBODY) != NOBODY:
                names["other"] = self.who(event[key])
        match event["event"]:
            case "card_moved" if not event["card"]:
                names["card"] = self.say(f"inwo.back.{event['back']}")
            case "card_moved" if event["reason"] in ("stolen", "given"):
                names["other"] = names.get("other", "")
            case "played" if "other" in names:
                names |= {"event": "played_at"}
            case "played" if not all(event["cards"]):
                names["cards"] = []
            case "turn_started" if event["seat"] == NOBODY:
                return Line(self.say("inwo.round", round=event["round"]), heading=True)
            case "order_set":
                places = (f"{self.who(seat)} ({why})" for seat, why in self.reasons(event))
                names["places"] = ", ".join(places)
            case "claim_failed":
                cause = event.get("cause", "other")
                foiled = cause == "unmet" and self._answers
                names |= {"reason": "foiled" if foiled else cause, "cards": self._answers}
            case "game_ended":
                names["amount"] = len(event["winners"])
        return super().line(event | names)
