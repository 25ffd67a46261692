"""Reads a game's public events into a ledger, each of them once."""

from collections import Counter
from collections.abc import Sequence

from game.diplomacy.bars import Bars
from game.diplomacy.bookkeeping import Books
from game.diplomacy.ledger import Ledger
from game.diplomacy.promises import Side
from game.diplomacy.threat_book import ThreatBook
from game.rules.core import sums
from game.rules.core.engine import GameState
from game.rules.core.events import AttackEvent, Event
from game.rules.core.events.common import CardMoved, DealChanged, ShareFields
from game.rules.core.events.inwo import Played
from game.rules.core.pledges import Pledge

_IN_PLAY = ("structure", "resources")


class Clerk:
    def __init__(self, opening: GameState | None = None) -> None:
        """The opening gives the cards' text, and a written position, which no event lays out."""
        self._books = Books()
        self._threats = ThreatBook(self._books)
        self._bars = Bars(self._books, opening)
        self._owners: dict[str, int] = {}
        # Of the attack under way: who has brought each card of INWO, and what it has counted.
        self._backers: dict[str, tuple[int, int]] = {}
        self._needed, self._privileged = 0, False
        self._worths: Counter[str] = Counter()
        # The attack's roll, or 0 while there is none to change.
        self._roll = 0
        # Who has played each card that is yet to take effect. The last is the first to do so.
        self._plays: dict[str, int] = {}
        # The offer that waits for an answer, if it is of money for nothing.
        self._tender: DealChanged | None = None
        if opening and opening.turn.number:
            self._books.begin_turn(opening.turn.number, opening.turn.round, opening.turn.seat)
        for seat, player in enumerate(opening.players if opening else ()):
            self._owners |= dict.fromkeys(player.structure.nodes, seat)

    def read(self, events: Sequence[Event]) -> Ledger:
        """The events are the whole game's, and begin with those of the last call."""
        books = self._books
        while books.event < len(events):
            event, before = events[books.event], books.ledger
            self._follow_the_table(event)
            self._follow_the_tampering(event)
            self._follow_the_attack(event)
            self._bars.follow(event)
            self._threats.follow(event, before, self._needed)
            books.event += 1
        return books.ledger

    def _follow_the_table(self, event: Event) -> None:
        books = self._books
        match event["event"]:
            case "card_moved":
                self._move(event)
            case "game_started":
                if isinstance(roots := event.get("players"), list):
                    self._owners |= {root: seat for seat, root in enumerate(roots)}
            case "illuminati_shown":
                self._owners[event["card"]] = event["seat"]
            case "turn_started":
                seat = event.get("seat", -1)
                books.begin_turn(event["turn"], event.get("round", 0), seat if seat >= 0 else None)
            case "turn_ended":
                books.end_turn()
            case "deal":
                self._deal(event)
            case "played":
                self._play(event)
            case "special_used":
                self._plays = {event["cards"][0]: event["seat"]}
            case "play_resolved":
                self._plays.pop(event["card"], None)
            case "turn_skipped":
                for player in self._plays.values():
                    books.harm(player, event["seat"], "strike")
            case "eliminated":
                books.release(event["seat"])
            case "game_ended":
                books.release()

    def _follow_the_attack(self, event: Event) -> None:
        books = self._books
        match event["event"]:
            case "attack_declared":
                attacker = event.get("seat", books.ledger.seat)
                if attacker is not None and attacker >= 0:
                    books.begin_attack(attacker, self._owners.get(event["target"]), event["target"])
                self._backers, self._privileged = {}, False
                self._plays, self._roll = {}, 0
                self._count(event)
            case "bid":
                books.put_in(event["seat"], _side(event["reason"] == "for"), event["amount"])
            case "joined":
                if (seat := self._owners.get(event["card"])) is not None:
                    self._backers.setdefault(event["card"], (seat, 0))
                self._count(event)
            case "attack_rolled" | "attack_hopeless":
                self._count(event)
            case "privilege_changed":
                self._privileged = event["reason"] == "claimed"
            case "attack_called_off":
                books.call_off_attack(event["seat"])
            case "attack_cancelled":
                books.cancel_attack()
            case "attack_resolved":
                if event["success"] and event.get("result") not in ("devastated", "spared"):
                    books.lose_target()
                privileged = self._privileged or self._bars.is_privileged
                books.end_attack(self._needed, privileged=privileged)

    def _follow_the_tampering(self, event: Event) -> None:
        """A card can take a side without adding to the sum."""
        match event["event"]:
            case "attack_rolled":
                if self._roll:
                    self._tamper(is_for=not sums.succeeds(self._roll, self._needed))
                self._roll = event["roll"]
            case "roll_changed" if self._roll not in (0, event["roll"]):
                self._tamper(is_for=event["roll"] < self._roll)
                self._roll = event["roll"]
            case "dice_rolled":
                self._roll = 0
            case "action_cancelled" if self._worths[event["card"]]:
                self._tamper(is_for=self._worths[event["card"]] < 0)
            case "attack_cancelled":
                self._tamper(is_for=False)

    def _tamper(self, *, is_for: bool) -> None:
        if self._plays:
            *_, player = self._plays.values()
            self._books.put_in(player, _side(is_for), 0)

    def _move(self, event: CardMoved) -> None:
        if event["to"] in _IN_PLAY:
            owner = self._owners.get(event.get("master", ""), event.get("seat"))
            if owner is not None:
                self._owners[event["card"]] = owner
        elif event["to"] != "aside":
            self._owners.pop(event["card"], None)
        if event["reason"] == "agents":
            self._backers[event["card"]] = (event["seat"], 0)

    def _play(self, event: Played) -> None:
        """In an attack, a card is judged by what it does to that."""
        seat = event["seat"]
        if self._books.ledger.contest:
            self._backers.setdefault(event["card"], (seat, 0))
            if seat >= 0:
                self._plays[event["card"]] = seat
            return
        aimed_at = (event["rival"], *(self._owners.get(card, seat) for card in event["cards"]))
        for victim in dict.fromkeys(aimed_at):
            if victim >= 0 and seat >= 0 and victim != seat:
                self._books.harm(seat, victim, "strike")

    def _count(self, event: AttackEvent) -> None:
        self._needed, self._worths = event["needed"], Counter()
        for term in event["terms"]:
            if term["names"]:
                self._worths[term["names"][0]] += term["amount"]
        for card, (seat, counted) in self._backers.items():
            worth = self._worths[card]
            if abs(worth) > counted:
                self._backers[card] = (seat, abs(worth))
                self._books.put_in(seat, _side(worth > 0), abs(worth) - counted)

    def _deal(self, event: DealChanged) -> None:
        books, seat = self._books, event["seat"]
        other = event["partner"] if "partner" in event else event["rival"]
        if (tender := self._tender) and event["reason"] != "accepted":
            books.spurn(tender["seat"], tender["partner"], tender["gives"]["money"])
        self._tender = event if _is_tender(event) else None
        if event["reason"] == "offered":
            for_a_word = "takes" in event and bool(event["takes"]["promise"])
            books.offer(seat, other, for_a_word=for_a_word)
            return
        books.answer(accepted=event["reason"] == "accepted")
        if event["reason"] != "accepted":
            return
        for each in event.get("pledges", ()):
            to = other if each["seat"] == seat else seat
            books.promise(each["seat"], to, Pledge(each["kind"], each["amount"]))
        if "gives" in event:
            self._share(seat, other, event["gives"], event["takes"])
            self._share(other, seat, event["takes"], event["gives"])

    def _share(self, by: int, to: int, given: ShareFields, taken: ShareFields) -> None:
        if (given["money"] or given["specials"] or given["groups"]) and not any(taken.values()):
            self._books.give(by, to, given["money"])
        if given["promise"]:
            self._books.promise(by, to, Pledge(given["promise"], given.get("promised", 0)))


def _is_tender(event: DealChanged) -> bool:
    if event["reason"] != "offered" or "gives" not in event:
        return False
    gives = event["gives"]
    return not (gives["groups"] or any(event["takes"].values()))


def _side(is_for: bool) -> Side:
    return "aid" if is_for else "oppose"
