"""What the solitaire table shows beside the structure: decks, links, damage and changed figures."""

from pygame import FRect

from game.content.text import say
from game.rules.core.events import Event
from game.rules.inwo.cards import Pack
from game.rules.inwo.records import Figures
from scenes.portraits import inwo
from scenes.portraits.portrait import Portrait
from scenes.table.solitaire.layout import Piles, SolitaireLayout
from scenes.table.tableau import Tableau

_ON_SHOW_WHILE = ("turn", "next_turn", "linked", "for_good")


def figures_of(event: Event) -> Figures:
    values = (event[name] for name in Figures._fields)
    return Figures(*(tuple(each) if isinstance(each, list) else each for each in values))  # type: ignore[arg-type]


class SolitaireTableau(Tableau[SolitaireLayout]):
    def __init__(self, pack: Pack) -> None:
        super().__init__()
        self.pack = pack
        self.decks = {"plots": 0, "groups": 0}
        self.figures: dict[str, Figures] = {}
        self.devastated: set[str] = set()
        # The cards that each Plot, Resource or ability is linked to.
        self.hosts: dict[str, list[str]] = {}
        self.lasting: set[str] = set()
        self.goal_rows = 1
        # Whether this turn's Target has been turned up.
        self.flipped = False

    def lay_out(self, window: FRect) -> SolitaireLayout:
        cards, played = self.pack.cards, self.cards_in("table")
        orders = {
            cards[key].colour: key for key in played if key in self.lasting and cards[key].colour
        }
        loose = [key for key in played if key not in orders.values() and not self._is_badge(key)]
        stacks = {
            "table.zone.aside": self.cards_in("aside"),
            "solitaire.zone.waiting": self.cards_in("waiting"),
            "solitaire.zone.resources": self.cards_in("resources"),
            "solitaire.zone.lasting": [key for key in loose if key in self.lasting],
        }
        turned = [*self.cards_in("turned"), *(key for key in loose if key not in self.lasting)]
        piles = Piles(
            turned,
            self.cards_in("target"),
            orders,
            self.cards_in("hand"),
            stacks,
            self.goal_rows,
        )
        return SolitaireLayout(window, piles)

    def _is_badge(self, plot: str) -> bool:
        """A Plot that lasts on a card in sight shrinks to a badge on that card."""
        return any(
            self.zones.get(host) not in ("dead", "kills") for host in self.hosts.get(plot, ())
        )

    def attached_to(self, card: str) -> list[str]:
        return [source for source, hosts in self.hosts.items() if card in hosts]

    def is_stricken(self, card: str) -> bool:
        while card in self.seats and card not in self.devastated:
            card = self.seats[card].master
        return card in self.devastated

    def figures_now(self, card: str) -> Figures:
        return self.figures.get(card) or self.pack.cards[card].figures

    def _looks(self, card: str) -> tuple[bool, Figures | None, bool]:
        owned = self.zones.get(card) in ("structure", "aside", "resources")
        return owned, self.figures.get(card), bool(self.devastated) and self.is_stricken(card)

    def _paint(self, card: str) -> Portrait:
        owned, now, stricken = self._looks(card)
        shown = inwo.portrait(self.pack, card, owned=owned, now=now, solo=True)
        return (
            shown._replace(changes=(*shown.changes, say("solitaire.stricken")))
            if stricken
            else shown
        )

    def apply(self, event: Event) -> None:
        card = event.get("card", "")
        match event["event"]:
            case "game_started":
                self.decks = {deck: event[deck] for deck in self.decks}
                own = self.pack.cards[event["illuminati"]].goals
                self.goal_rows += sum(goal.kind not in ("count", "goal_cards") for goal in own)
            case "card_moved":
                self._note_move(card, event["to"])
            case "turn_started":
                self.flipped = bool(self.cards_in("target"))
            case "cards_turned":
                self.flipped |= event["flip"]
            case "deck_burned":
                self.decks[event["deck"]] -= event["amount"]
            case "figures_changed":
                self.figures[card] = figures_of(event)
            case "devastated":
                self.devastated.add(card)
            case "relieved":
                self.devastated.discard(card)
            case "linked":
                self.hosts[card] = [event["host"]] if event["host"] else []
            case "effect_began" if not self.pack.cards[card].is_strike:
                self._note_effect(card, event["cards"], event["lasts"])
            case "effect_ended":
                self.hosts[card] = [h for h in self.hosts.get(card, ()) if h not in event["cards"]]
        super().apply(event)

    def _note_move(self, card: str, zone: str) -> None:
        if card not in self.zones:
            self.decks["plots" if self.pack.cards[card].kind == "plot" else "groups"] -= 1
        goals = len(self.pack.cards[card].goals)
        self.goal_rows += goals * ((zone == "goals") - (self.zones.get(card) == "goals"))
        self.lasting.discard(card)
        if zone in ("discards", "dead", "kills"):
            self.devastated.discard(card)

    def _note_effect(self, card: str, hosts: list[str], lasts: str) -> None:
        if lasts != "attack":
            self.hosts[card] = [
                *self.hosts.get(card, ()),
                *(each for each in hosts if each != card),
            ]
        if lasts in _ON_SHOW_WHILE:
            self.lasting.add(card)
