"""Puts the rules' codes (events, terms, reasons) into words."""

from collections.abc import Sequence
from typing import NamedTuple

from game.content import text
from game.content.packs import Pack
from game.content.text import listing
from game.rules.core import sums
from game.rules.core.decisions import Reason
from game.rules.core.events import Event, is_hostile
from game.rules.core.events.common import AttackDeclared, AttackResolved
from game.rules.core.sums import Term
from game.rules.inwo.cards import Card as InwoCard
from game.ui import theme

_BAD_NEWS = (
    "devoured",
    "used_up",
    "sacrificed",
    "crowded_out",
    "orphaned",
    "ousted",
    "dragged_down",
    *("recruited", "lured", "smitten", "pilfered", "embezzled"),
)
_CARD_FIELDS = (
    *("card", "source", "target", "master", "attacker", "lead", "illuminati", "host"),
    "cultist",
)


class Line(NamedTuple):
    text: str
    colour: str = theme.IVORY
    heading: bool = False
    # How much it matters to somebody who missed it: below 0 for routine.
    weight: int = 0
    # A joke from the news wire, which tells nothing that the lines before it did not.
    flavour: bool = False


def share(chance: float) -> str:
    return f"{chance:.0%}"


def percent(needed: int) -> str:
    return share(sums.chance(needed))


def signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "\N{MINUS SIGN}")


class Wording:
    """A mode's own text files, its topics, may reword any phrase by repeating its key."""

    def __init__(self, pack: Pack, *topics: str) -> None:
        self.pack, self._topics = pack, topics
        # What the dice will show, where a puzzle has told the player that.
        self.known_roll = 0

    def chance(self, needed: int) -> float:
        return sums.succeeds(self.known_roll, needed) if self.known_roll else sums.chance(needed)

    def odds(self, chance: float) -> float:
        """A chance as it is shown: all or nothing, if the roll is known."""
        if not self.known_roll:
            return chance
        could_succeed = self.known_roll <= sums.HIGHEST_SUCCESS
        return float(could_succeed and chance >= sums.chance(self.known_roll))

    def percent(self, needed: int) -> str:
        return share(self.chance(needed))

    def chance_of(self, terms: Sequence[Term]) -> float:
        known = self.known_roll
        return known in sums.winning_rolls(terms) if known else sums.chance_of(terms)

    def percent_of(self, terms: Sequence[Term]) -> str:
        return share(self.chance_of(terms))

    def _key(self, key: str) -> str:
        reworded = (f"{topic}.{key}" for topic in self._topics)
        return next(filter(text.has, reworded), key)

    def has(self, key: str) -> bool:
        return text.has(self._key(key))

    def source_of(self, key: str) -> str:
        """The text file that a phrase comes from."""
        return self._key(key).partition(".")[0]

    def say(self, key: str, /, **values: object) -> str:
        return text.say(self._key(key), **values)

    def name(self, key: str | None) -> str:
        card = self.pack.cards.get(key or "")
        return card.name if card else key or ""

    def names(self, keys: Sequence[str]) -> str:
        return listing([self.name(key) for key in keys], "and")

    def who(self, _seat: int, /) -> str:
        """The name of whoever sits at a seat, where there are several."""
        return ""

    def why(self, reason: Reason | None) -> str:
        if reason is None:
            return ""
        return self.say(
            f"rules.why.{reason.code}", card=self.name(reason.card), amount=reason.amount
        )

    def term(self, term: Term) -> str:
        names = [self.name(name) for name in term.names] or [""]
        return self.say(f"rules.term.{term.reason}", first=names[0], last=names[-1])

    def _sort_of(self, key: str) -> str:
        card = self.pack.cards[key]
        if card.kind == "illuminati":
            return "illuminati"
        return "order" if isinstance(card, InwoCard) and card.colour else "goal"

    def line(self, event: Event) -> Line | None:
        """An event as the log tells it; None for those that go without saying."""
        key = f"rules.event.{self._phrase(event)}"
        words = self.say(key, **self.values(event)) if self.has(key) else ""
        heading = event["event"] in ("turn_started", "servants_turn_started", "game_ended")
        return Line(words, _colour(event), heading, _weight(event)) if words else None

    def _phrase(self, event: Event) -> str:
        if event["event"] == "card_moved" and event["reason"] == "superseded":
            return f"card_moved.superseded.{self._sort_of(event['card'])}"
        return ".".join([event["event"], *_variant(event)])

    def values(self, event: Event) -> dict[str, object]:
        """What a phrase about an event may mention: its fields, with cards by their names."""
        values: dict[str, object] = dict(event)
        values |= {field: self.name(str(values.get(field) or "")) for field in _CARD_FIELDS}
        cards, needed = values.get("cards"), values.get("needed")
        values["cards"] = self.names(cards) if isinstance(cards, list) else ""
        values["needed"] = min(needed, sums.HIGHEST_SUCCESS) if isinstance(needed, int) else 0
        if event["event"] == "attack_rolled":
            values["needed"] = sums.winning_rolls([*map(Term.of_event, event["terms"])]).stop - 1
        return values


def _side(attack: AttackDeclared | AttackResolved) -> str:
    return "servants" if attack.get("by_servants") else attack["kind"]


def _variant(event: Event) -> list[str]:
    match event["event"]:
        case "attack_declared" if event.get("by_deck"):
            return ["copy" if event["lead"] else "strike"]
        case "attack_declared" if (
            event["kind"] == "destroy" and event["attacker"] != event["lead"] and "by_deck" in event
        ):
            return ["strike"]
        case "attack_declared":
            return [_side(event) if event["lead"] or "by_deck" in event else "leaderless"]
        case "attack_resolved" if "result" in event:
            return ["deck" if event["by_deck"] else "own", event["result"]]
        case "played" if event["seat"] < 0:
            return ["deck"]
        case "played":
            return ["on" if event["cards"] else "plain"]
        case "linked":
            return ["on" if event["host"] else "off"]
        case "cards_seen":
            return [event["end"]]
        case "deck_burned":
            return [event["deck"]]
        case "attack_rolled":
            return ["possible" if sums.chance(event["needed"]) else "hopeless"]
        case "attack_resolved":
            return [_side(event), "success" if event["success"] else "failure"]
        case "move_made":
            return ["success" if event["success"] else "failure"]
        case "target_rolled":
            return [str(event["die"])]
    return [str(event.get("reason"))] if "reason" in event else []


def _weight(event: Event) -> int:
    name, reason = event["event"], event.get("reason")
    if name == "attack_resolved" or reason == "taken_over" or reason in _BAD_NEWS:
        return 1
    return -1 if name in ("money_moved", "token_moved") or reason == "drawn" else 0


def _colour(event: Event) -> str:
    if event["event"] == "attack_resolved":
        return theme.GREEN if event["success"] != is_hostile(event) else theme.RED
    if event.get("reason") in _BAD_NEWS:
        return theme.RED
    return theme.MUTED if event["event"] in ("money_moved", "token_moved") else theme.IVORY
