"""Follows each threat from its refusal to its end."""

from collections.abc import Callable

from game.diplomacy.bookkeeping import Books
from game.diplomacy.ledger import Deed, Ledger
from game.diplomacy.promises import Contest
from game.diplomacy.threats import HARMLESS, Fate, Threat
from game.rules.core import sums
from game.rules.core.events import Event
from game.rules.core.events.common import DealChanged


def _sold_in(offer: DealChanged) -> str:
    """The promise, if the offer is of no harm for goods."""
    if "gives" not in offer:
        return _sold_unseen(offer)
    gives, takes = offer["gives"], offer["takes"]
    is_bare = not (gives["money"] or gives["specials"] or gives["groups"] or takes["promise"])
    is_sold = is_bare and gives["promise"] in HARMLESS and any(takes.values())
    return gives["promise"] if is_sold else ""


def _sold_unseen(offer: DealChanged) -> str:
    """INWO's room is not told the cards, so only staying out for peace is plainly a threat."""
    made = {each["seat"]: each["kind"] for each in offer.get("pledges", ())}
    given, asked = made.get(offer["seat"]), made.get(offer["rival"])
    return "stay_out" if (given, asked) == ("stay_out", "peace") else ""


class ThreatBook:
    def __init__(self, books: Books) -> None:
        self._books = books
        # The threat that opened the haggling under way.
        self._demand: Threat | None = None
        self._is_defended = False

    def follow(self, event: Event, before: Ledger, needed: int) -> None:
        """Once the event is in the books. `needed` is the roll that the latest attack needs."""
        for deed in self._books.ledger.deeds[len(before.deeds) :]:
            self._follow_the_deed(deed)
        match event["event"]:
            case "deal":
                self._haggle(event)
            case "attack_declared":
                self._is_defended = False
            case "bid" if before.contest:
                self._is_defended |= event["seat"] == before.contest.defender
            case "attack_resolved" if before.contest:
                self._end_attack(before.contest, needed)
            case "attack_called_off" | "attack_cancelled":
                self._settle(lambda each: each.until == "attack", "withdrawn")
            case "privilege_changed" if event["reason"] == "claimed":
                self._settle(lambda each: each.until == "attack", "withdrawn")
            case "turn_ended":
                self._settle(before.runs_out_this_turn, "empty")
            case "eliminated":
                seat = event["seat"]
                self._settle(lambda each: seat in (each.maker, each.to), "withdrawn")
            case "game_ended":
                self._settle(lambda _: True, "withdrawn")

    def _haggle(self, event: DealChanged) -> None:
        """To name a price in answer is no threat, but a threat outlasts the counter-offers."""
        books, now = self._books, self._books.ledger
        if event["reason"] == "offered":
            if not now.approaches[-1].is_counter:
                self._demand = self._demand_in(event)
            return
        demand, self._demand = self._demand, None
        if event["reason"] == "accepted":
            sold = {(each.maker, each.to, each.kind) for each in now.promises}
            self._settle(lambda each: (each.maker, each.to, each.kind) in sold, "withdrawn")
        elif demand and not now.stands_threatened(demand.maker, demand.to, demand.kind):
            made = demand._replace(refused=books.event)
            books.ledger = now._replace(threats=(*now.threats, made))

    def _demand_in(self, offer: DealChanged) -> Threat | None:
        now, kind = self._books.ledger, _sold_in(offer)
        if not kind:
            return None
        by, to, contest = offer["seat"], now.approaches[-1].to, now.contest
        if kind == "peace":  # a toll in an attack is ordinary business, and is not resented
            deed = Deed(by, to, "threat", 0, now.turn, now.round)
            self._books.ledger = now._replace(deeds=(*now.deeds, deed))
        elif contest is None or contest.side_of(to) is None:
            return None
        return Threat(by, to, kind, now.turn, now.round, contest.number if contest else 0)

    def _follow_the_deed(self, deed: Deed) -> None:
        if deed.kind in ("hinder", "strike"):
            done = (deed.by, deed.to, "stay_out" if deed.kind == "hinder" else "peace")
            self._settle(lambda each: (each.maker, each.to, each.kind) == done, "carried_out")

    def _end_attack(self, contest: Contest, needed: int) -> None:
        """Only a fresh attack counts, and only if it had a chance or had to be paid against."""

        def is_made_good(threat: Threat) -> bool:
            is_theirs = (threat.maker, threat.to) == (contest.attacker, contest.defender)
            return is_theirs and threat.kind == "peace" and threat.attack != contest.number

        def is_needless(threat: Threat) -> bool:
            at_best = sums.chance(needed) == sums.chance(needed + 1) > 0
            is_lost = not sums.chance(needed) if threat.to == contest.attacker else at_best
            return threat.until == "attack" and is_lost

        if sums.chance(needed) or self._is_defended:
            self._settle(is_made_good, "carried_out")
        self._settle(is_needless, "withdrawn")
        self._settle(lambda each: each.until == "attack", "empty")

    def _settle(self, applies: Callable[[Threat], bool], fate: Fate) -> None:
        books = self._books
        if any(each.fate is None for each in books.ledger.threats):
            threats = (
                each._replace(fate=fate, settled=books.event)
                if each.fate is None and applies(each)
                else each
                for each in books.ledger.threats
            )
            books.ledger = books.ledger._replace(threats=tuple(threats))
