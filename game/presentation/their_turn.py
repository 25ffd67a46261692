"""What the Servants and their cultists last cost the player, each blow with its cause."""

from game.content.text import say
from game.presentation.wording import Wording
from game.rules.core.events import Event

_BEGINNINGS = ("turn_ended", "move_made", "servants_turn_started")


class TheirTurn:
    def __init__(self) -> None:
        # The key of each phrase, and its event.
        self._blows: list[tuple[str, Event]] = []
        self._under_way = False

    def follow(self, event: Event) -> None:
        if event["event"] == "turn_started":
            self._under_way = False
        elif event["event"] in _BEGINNINGS and not self._under_way:
            self._blows, self._under_way = [], True
        if self._under_way and (key := _blow(event)):
            self._blows.append((key, event))

    def in_words(self, words: Wording) -> str:
        """Empty if they did no harm."""
        told = [say(f"table.recap.{key}", **words.values(event)) for key, event in self._blows]
        return say("table.recap.whole", blows=" ".join(told)) if told else ""


def _blow(event: Event) -> str:
    match event["event"]:
        case "move_made" if event["success"]:
            return event["reason"]
        case "attack_resolved" if event.get("by_servants") and event["success"]:
            return "attack"
        case "card_moved" if event["reason"] in ("used_up", "sacrificed", "orphaned"):
            return event["reason"]
        case "turn_lost":
            return "turn_lost"
    return ""
