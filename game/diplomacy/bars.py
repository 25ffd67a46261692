"""Follows who is kept out of an attack in INWO, which no event says outright (N2.8, N14)."""

from collections.abc import Mapping

from game.diplomacy.bookkeeping import Books
from game.rules.core.engine import GameState
from game.rules.core.events import Event
from game.rules.inwo.cards import Card
from game.rules.inwo.state import State


class Bars:
    def __init__(self, books: Books, opening: GameState | None) -> None:
        self._books = books
        self._cards: Mapping[str, Card] = {}
        # For each seat that has yet to finish a turn, the rivals that it has attacked (N2.9).
        self._newcomers: dict[int, set[int]] = {}
        # Whom each card that is yet to take effect would shut out.
        self._named: dict[str, int] = {}
        self.is_privileged = False
        if isinstance(opening, State):
            self._cards = opening.pack.cards
            seats = enumerate(opening.players)
            self._newcomers = {n: set(each.provoked) for n, each in seats if not each.turns_done}

    def follow(self, event: Event) -> None:
        """After the books have entered it."""
        match event["event"]:
            case "turn_ended":
                active = self._books.ledger.seat
                for seat in list(self._newcomers) if active is None else [active]:
                    self._newcomers.pop(seat, None)
            case "attack_declared":
                self._shield_a_newcomer()
            case "played" if self._can(event["card"], "shut_out"):
                self._named[event["card"]] = event["rival"]
            case "play_cancelled" | "play_lapsed":
                self._named.pop(event["card"], None)
            case "play_resolved" if event["card"] in self._named:
                self._books.shut_out(self._named.pop(event["card"]))
            case "effect_began" if self._can(event["card"], "privilege"):
                self.is_privileged = True
            case "privilege_ended" | "attack_resolved" | "attack_cancelled" | "attack_called_off":
                self.is_privileged = False

    def _can(self, card: str, kind: str) -> bool:
        return card in self._cards and any(kind in play.kinds for play in self._cards[card].plays)

    def _shield_a_newcomer(self) -> None:
        ledger = self._books.ledger
        if ledger.contest is None or ledger.contest.attacker not in self._newcomers:
            return
        provoked = self._newcomers[ledger.contest.attacker]
        if ledger.contest.defender is not None:
            provoked.add(ledger.contest.defender)
        for maker in sorted({each.maker for each in ledger.promises} - provoked):
            self._books.shut_out(maker)
