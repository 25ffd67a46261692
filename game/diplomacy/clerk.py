"""Reads a game's public events into a ledger, each of them once."""

from collections.abc import Sequence

from game.diplomacy.bookkeeping import Books
from game.diplomacy.ledger import Ledger
from game.diplomacy.promises import Side
from game.rules.core.engine import GameState
from game.rules.core.events import AttackEvent, Event
from game.rules.core.events.common import CardMoved, DealChanged, ShareFields
from game.rules.core.events.inwo import Played
from game.rules.core.pledges import Pledge

_IN_PLAY = ("structure", "resources")


class Clerk:
    def __init__(self, opening: GameState | None = None) -> None:
        """The opening is for a written position, whose cards no event has laid out."""
        self._books = Books()
        self._owners: dict[str, int] = {}
        # Of the attack under way: who has brought each card of INWO, and what it has counted.
        self._backers: dict[str, tuple[int, int]] = {}
        self._needed, self._privileged = 0, False
        # Whose Special is taking effect.
        self._player = 0
        if opening and opening.turn.number:
            self._books.begin_turn(opening.turn.number, opening.turn.round, opening.turn.seat)
        for seat, player in enumerate(opening.players if opening else ()):
            self._owners |= dict.fromkeys(player.structure.nodes, seat)

    def read(self, events: Sequence[Event]) -> Ledger:
        """The events are the whole game's, and begin with those of the last call."""
        books = self._books
        while books.event < len(events):
            event = events[books.event]
            self._follow_the_table(event)
            self._follow_the_attack(event)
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
                self._player = event["seat"]
            case "turn_skipped":
                books.harm(self._player, event["seat"], "strike")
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
            case "bid":
                books.put_in(event["seat"], _side(event["reason"] == "for"), event["amount"])
            case "joined":
                if (seat := self._owners.get(event["card"])) is not None:
                    self._backers.setdefault(event["card"], (seat, 0))
                self._count(event)
            case "attack_rolled" | "attack_hopeless":
                self._count(event)
            case "roll_changed":
                if "success" in event and not event["success"]:
                    books.put_in(self._player, "oppose", 0)
            case "privilege_changed":
                self._privileged = event["reason"] == "claimed"
            case "attack_called_off" | "attack_cancelled":
                books.call_off_attack()
            case "attack_resolved":
                books.end_attack(self._needed, privileged=self._privileged)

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
        """In an attack, a card is judged by what it does to the sum."""
        seat = event["seat"]
        if self._books.ledger.contest:
            self._backers.setdefault(event["card"], (seat, 0))
            return
        aimed_at = (event["rival"], *(self._owners.get(card, seat) for card in event["cards"]))
        for victim in dict.fromkeys(aimed_at):
            if victim >= 0 and seat >= 0 and victim != seat:
                self._books.harm(seat, victim, "strike")

    def _count(self, event: AttackEvent) -> None:
        self._needed = event["needed"]
        for card, (seat, counted) in self._backers.items():
            worth = sum(term["amount"] for term in event["terms"] if term["names"][:1] == [card])
            if abs(worth) > counted:
                self._backers[card] = (seat, abs(worth))
                self._books.put_in(seat, _side(worth > 0), abs(worth) - counted)

    def _deal(self, event: DealChanged) -> None:
        books, seat = self._books, event["seat"]
        other = event["partner"] if "partner" in event else event["rival"]
        if event["reason"] == "offered":
            books.offer(seat, other)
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


def _side(is_for: bool) -> Side:
    return "aid" if is_for else "oppose"
