"""Puts the rules' codes (events, terms, reasons) into words."""

from typing import NamedTuple

from game.content import text
from game.content.text import listing, say
from game.rules.classic.cards import Pack
from game.rules.core import sums
from game.rules.core.decisions import Reason
from game.rules.core.events import Event
from game.rules.core.sums import Term
from game.ui import theme

_BAD_NEWS = {"devoured", "used_up", "sacrificed", "crowded_out", "orphaned"}


class Line(NamedTuple):
    text: str
    colour: str = theme.IVORY
    heading: bool = False


def percent(needed: int) -> str:
    return f"{sums.chance(needed):.0%}"


def signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "\N{MINUS SIGN}")


class Wording:
    def __init__(self, pack: Pack) -> None:
        self._pack = pack

    def name(self, key: str | None) -> str:
        card = self._pack.cards.get(key or "")
        return card.name if card else key or ""

    def why(self, reason: Reason | None) -> str:
        if reason is None:
            return ""
        return say(f"rules.why.{reason.code}", card=self.name(reason.card), amount=reason.amount)

    def term(self, term: Term) -> str:
        names = [self.name(name) for name in term.names] or [""]
        return say(f"rules.term.{term.reason}", first=names[0], last=names[-1])

    def line(self, event: Event) -> Line | None:
        """An event as the log tells it; None for those that go without saying."""
        key = ".".join([f"rules.event.{event['event']}", *_variant(event)])
        if not text.has(key):
            return None
        cards = ("card", "source", "target", "master", "attacker", "lead", "illuminati")
        values = event | {field: self.name(event.get(field)) for field in cards}
        values["cards"] = listing([self.name(card) for card in event.get("cards", ())], "and")
        values["needed"] = min(event.get("needed", 0), sums.HIGHEST_SUCCESS)
        heading = event["event"] in ("turn_started", "servants_turn_started", "game_ended")
        return Line(say(key, **values), _colour(event), heading)


def _variant(event: Event) -> list[str]:
    side = "servants" if event.get("by_servants") else event.get("kind", "")
    match event["event"]:
        case "attack_declared":
            return [side if event["lead"] else "leaderless"]
        case "attack_rolled":
            return ["possible" if sums.chance(event["needed"]) else "hopeless"]
        case "attack_resolved":
            return [side, "success" if event["success"] else "failure"]
        case "target_rolled":
            return [str(event["die"])]
    return [event["reason"]] if "reason" in event else []


def _colour(event: Event) -> str:
    if event["event"] == "attack_resolved":
        return theme.GREEN if event["success"] != event["by_servants"] else theme.RED
    if event.get("reason") in _BAD_NEWS:
        return theme.RED
    return theme.MUTED if event["event"] == "money_moved" else theme.IVORY
