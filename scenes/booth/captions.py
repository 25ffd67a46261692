"""Explains a game to somebody who has never seen it, one event at a time."""

from collections import Counter

from game.content.headlines import is_takeover
from game.content.text import has, say
from game.presentation.wording import Wording
from game.rules.core import sums
from game.rules.core.events import Event, is_hostile
from game.rules.core.events.common import AttackRolled

_SECONDS_TO_NOTICE, _SECONDS_A_WORD = 1.2, 0.22


def _outcome(roll: AttackRolled) -> str:
    if roll["success"]:
        return "success"
    if not sums.chance(roll["needed"]):
        return "hopeless"
    return "botch" if roll["roll"] <= roll["needed"] else "failure"


def _topic(event: Event) -> str:
    match event["event"]:
        case "card_moved" if is_takeover(event):
            return "takeover"
        case "attack_declared" if is_hostile(event):
            return "hostile"
        case "attack_declared":
            return "control" if event["kind"] == "control" else "harm"
        case "attack_rolled":
            return _outcome(event)
        case "bid" | "joined":
            return "help" if event["reason"] in ("for", "aid") else "hinder"
        case "played" if event["seat"] < 0:
            return ""
        case "game_ended":
            return "won" if event["winners"] else "lost"
    return event["event"]


class Captions:
    def __init__(self, mode: str, words: Wording) -> None:
        self._mode, self._words, self._told = mode, words, Counter[str]()
        self.text = say(f"booth.caption.{mode}.opening")

    def follow(self, event: Event) -> float:
        """Says how long the table should wait for a new caption to be read."""
        topic = _topic(event)
        keys = (f"booth.caption.{scope}.{topic}" for scope in (self._mode, "any"))
        key = next(filter(has, keys), "")
        if not key:
            return 0
        ways = say(key, **self._words.values(event)).split("\n")
        self.text = ways[self._told[topic] % len(ways)]
        self._told[topic] += 1
        return _SECONDS_TO_NOTICE + _SECONDS_A_WORD * len(self.text.split())
