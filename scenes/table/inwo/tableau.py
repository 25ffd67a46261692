"""What an INWO table shows on its cards: links, damage and changed figures."""

from typing import TypeVar

from game.content.text import say
from game.presentation.ailments import CUT_OFF, DEVASTATED, PARALYZED, ZAPPED, Ailment
from game.presentation.portraits import inwo
from game.presentation.portraits.portrait import Portrait
from game.rules.core.events import Event
from game.rules.inwo.cards import Pack
from game.rules.inwo.grammar import Play
from game.rules.inwo.state_parts import Figures
from scenes.table.inwo.layout import InwoLayout
from scenes.table.tableau import Tableau

IL = TypeVar("IL", bound=InwoLayout)
_ON_SHOW_WHILE = ("turn", "next_turn", "linked", "for_good", "zap")


class InwoTableau(Tableau[IL]):
    def __init__(self, pack: Pack, players: int = 1) -> None:
        super().__init__(players)
        self.pack = pack
        self.figures: dict[str, Figures] = {}
        self.devastated: set[str] = set()
        # The cards that each Plot, Resource or ability is linked to.
        self.hosts: dict[str, list[str]] = {}
        self.lasting: set[str] = set()
        # No event tells whom a Freeze holds, so these come from a view, between the cues.
        self._hindered: dict[str, Ailment] = {}

    def show_hindered(self, hindered: dict[str, Ailment]) -> None:
        if hindered != self._hindered:
            self.version += 1
        self._hindered = hindered

    def zaps_on(self, seat: int) -> list[str]:
        ailment = self._hindered.get(next(iter(self.structures[seat]), ""))
        zaps = ailment.plots if ailment and ailment.name == ZAPPED.name else ()
        return [zap for zap in dict.fromkeys(zaps) if self.zones.get(zap) == "table"]

    def _is_badge(self, plot: str) -> bool:
        """A Plot that lasts on a card in sight shrinks to a badge on that card."""
        return any(
            self.zones.get(host) not in ("dead", "kills") for host in self.hosts.get(plot, ())
        )

    def attached_to(self, card: str) -> list[str]:
        return [source for source, hosts in self.hosts.items() if card in hosts]

    def plays_on(self, card: str) -> list[Play]:
        return [play for each in self.attached_to(card) for play in self.pack.cards[each].plays]

    def is_stricken(self, card: str) -> bool:
        seats = self.structures[self.seat_of(card) or 0]
        while card in seats and card not in self.devastated:
            card = seats[card].master
        return card in self.devastated

    def ailment(self, card: str, /) -> Ailment | None:
        if self.devastated and self.is_stricken(card):
            return DEVASTATED if card in self.devastated else CUT_OFF
        if any("paralyze" in play.kinds for play in self.plays_on(card)):
            return PARALYZED
        return self._hindered.get(card)

    def about_ailment(self, card: str, /) -> str:
        ailment = self.ailment(card)
        return "\n".join((ailment.word, *ailment.explained(self.pack))) if ailment else ""

    def figures_now(self, card: str) -> Figures:
        return self.figures.get(card) or self.pack.cards[card].figures

    def _looks(self, card: str) -> tuple[bool, Figures | None, bool]:
        owned = self.zones.get(card) in ("structure", "aside", "resources")
        return owned, self.figures.get(card), bool(self.devastated) and self.is_stricken(card)

    def _paint(self, card: str) -> Portrait:
        owned, now, stricken = self._looks(card)
        shown = inwo.portrait(self.pack, card, owned=owned, now=now, solo=len(self.structures) == 1)
        return (
            shown._replace(changes=(*shown.changes, say("inwo_table.stricken")))
            if stricken
            else shown
        )

    def apply(self, event: Event) -> None:
        match event["event"]:
            case "card_moved":
                self.lasting.discard(event["card"])
                if event["to"] in ("discards", "dead", "kills"):
                    self.devastated.discard(event["card"])
            case "figures_changed":
                self.figures[event["card"]] = Figures.of_event(event)
            case "devastated":
                self.devastated.add(event["card"])
            case "relieved":
                self.devastated.discard(event["card"])
            case "linked":
                self.hosts[event["card"]] = [event["host"]] if event["host"] else []
            case "effect_began" if not self.pack.cards[event["card"]].is_strike:
                self._note_effect(event["card"], event["cards"], event["lasts"])
            case "effect_ended":
                hosts = self.hosts.get(event["card"], ())
                self.hosts[event["card"]] = [each for each in hosts if each not in event["cards"]]
        super().apply(event)

    def _note_effect(self, card: str, hosts: list[str], lasts: str) -> None:
        if lasts != "attack":
            self.hosts[card] = [
                *self.hosts.get(card, ()),
                *(each for each in hosts if each != card),
            ]
        if lasts in _ON_SHOW_WHILE:
            self.lasting.add(card)
