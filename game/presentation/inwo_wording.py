"""Tells of hidden cards, of rivals, and of the order of play."""

from collections.abc import Sequence

from game.presentation.seated_wording import SeatedWording
from game.presentation.wording import Line
from game.rules.core.events import Event
from game.rules.core.events.inwo_rivals import OrderSet
from game.rules.inwo.cards import Pack
from game.rules.inwo.grammar import Play
from game.rules.inwo.state_parts import NOBODY
from game.storage.occupant import Occupant

_ANSWERS_NAMED = 3


def _turns_a_zap_back(play: Play) -> bool:
    return "unzap" in play.kinds and play.when == ("announced",)


class InwoRivalsWording(SeatedWording):
    def __init__(self, pack: Pack, occupants: Sequence[Occupant]) -> None:
        super().__init__(pack, occupants, "inwo", "inwo_table")
        # The cards that have been played since the last claim.
        self._answers: list[str] = []
        # The seat that each Zap lies on, where the events leave no doubt; the latest last.
        self._zapped: dict[str, int] = {}
        self._cards = pack.cards

    def reasons(self, order_set: OrderSet) -> list[tuple[int, str]]:
        """Each seat in order of play, with why it stands there."""
        ranks = zip(order_set["seats"], order_set["reasons"], order_set["figures"], strict=True)
        return [(seat, self.say(f"inwo.order.{why}", amount=n)) for seat, why, n in ranks]

    def line(self, event: Event) -> Line | None:
        if event["event"] in ("win_claimed", "turn_started"):
            self._answers = []
        elif event["event"] == "played" and event["card"] and event["card"] not in self._answers:
            self._answers = [*self._answers, event["card"]][-_ANSWERS_NAMED:]
        if event["event"] == "played" and event["card"] in self._cards:
            self._note_zap(event["card"], event.get("rival", NOBODY))
        if event["event"] == "turn_started" and event["seat"] == NOBODY:
            return Line(self.say("inwo.round", round=event["round"]), heading=True)
        return super().line(event)

    def _note_zap(self, card: str, rival: int) -> None:
        printed = self._cards[card]
        if printed.zaps and rival != NOBODY:
            self._zapped.pop(card, None)
            self._zapped[card] = rival
        elif self._zapped and any(_turns_a_zap_back(play) for play in printed.plays):
            self._zapped.popitem()

    def _ending_phrase(self, card: str, hosts: Sequence[str]) -> str:
        printed = self._cards[card]
        if hosts and any("paralyze" in play.kinds for play in printed.plays):
            return "freed.group"
        if printed.zaps:
            return "freed.seat" if card in self._zapped else "freed.somebody"
        return "effect_ended"

    def _phrase(self, event: Event) -> str:
        match event["event"]:
            case "played" if event.get("rival", NOBODY) != NOBODY:
                return "played_at"
            case "played" if not all(event["cards"]):
                return "played.plain"
            case "effect_ended" if event["card"] in self._cards:
                return self._ending_phrase(event["card"], event["cards"])
            case "claim_failed":
                cause = event.get("cause", "other")
                return f"claim_failed.{'foiled' if cause == 'unmet' and self._answers else cause}"
        return super()._phrase(event)

    def values(self, event: Event) -> dict[str, object]:
        values, other = super().values(event), event.get("rival", event.get("giver"))
        values["other"] = self.who(other) if isinstance(other, int) and other != NOBODY else ""
        match event["event"]:
            case "card_moved" if not event["card"]:
                values["card"] = self.say(f"inwo.back.{event['back']}")
            case "effect_ended" if event["card"] in self._zapped:
                values["who"] = self.who(self._zapped[event["card"]])
            case "order_set":
                values["first"] = self.who(event["seats"][0])
            case "claim_failed":
                values["cards"] = self.names(self._answers)
        return values
