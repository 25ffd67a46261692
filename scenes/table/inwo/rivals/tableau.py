"""What everybody can see of a game among rivals, and the hand of whoever has the screen."""

from typing import NamedTuple

from pygame import FRect

from game.gate.views import InwoView
from game.rules.core.events import Event
from game.rules.core.events.inwo_rivals import OrderSet
from game.rules.inwo.cards import Pack
from game.rules.inwo.state_parts import NOBODY
from scenes.table.hotseat.seating import lay_seats
from scenes.table.inwo.rivals.layout import InwoRivalsLayout, Piles
from scenes.table.inwo.tableau import InwoTableau


class Link(NamedTuple):
    """A play that has been announced, in a chain of answers."""

    card: str
    seat: int
    cancelled: bool = False


class InwoRivalsTableau(InwoTableau[InwoRivalsLayout]):
    def __init__(self, pack: Pack, players: int, *, one_deck: bool) -> None:
        super().__init__(pack, players)
        self._one_deck = one_deck
        self.round = 0
        self.active = NOBODY
        self.chain: list[Link] = []
        # Whose each card is that lies outside a structure.
        self.owners: dict[str, int] = {}
        self.order = list(range(players))
        # The last `order_set` event, and the seats that have passed since anybody acted.
        self.reasons: OrderSet | None = None
        self.passed: list[int] = []
        self.claimants: list[int] = []
        self.viewer: int | None = None
        self.hand: list[str] = []
        self._stash: tuple[str, ...] = ()

    def owner_of(self, card: str) -> int | None:
        if card in self.hand:
            return self.viewer
        held = self.zones.get(card) in ("resources", "agents", "face_up", "table", "kills")
        return self.owners.get(card) if held else self.seat_of(card)

    def _of_focus(self, *zones: str) -> list[str]:
        return [card for card in self.cards_in(*zones) if self.owners.get(card) == self.focus]

    def lay_out(self, window: FRect) -> InwoRivalsLayout:
        held = [card for card in self.hand if self.zones.get(card, "face_up") == "face_up"]
        plots = [card for card in held if self.pack.cards[card].deck == "plots"]
        stash = [
            card for card in self._stash if self.focus == self.viewer and card not in self.zones
        ]
        seats = range(len(self.structures))
        zaps = [self.zaps_on(seat) for seat in seats]
        in_effect = self.lasting.difference(*zaps)
        lasting = (card for card in self.cards_in("table") if card in in_effect)
        stacks = {
            "inwo_table.zone.zaps": zaps[self.focus],
            "table.zone.aside": self._of_focus("aside"),
            "inwo_table.zone.resources": [*self._of_focus("resources", "agents"), *stash],
            "inwo.zone.face_up": [card for card in self._of_focus("face_up") if card not in held],
            "inwo_table.zone.lasting": [card for card in lasting if not self._is_badge(card)],
        }
        groups = [card for card in held if card not in plots]
        loose = self.cards_in("uncontrolled")
        if not self._one_deck:  # they are only passing, so no row squeezes the structure for them
            stacks["inwo.zone.loose"], loose = loose, []
        piles = Piles(plots, groups, loose, stacks, len(self.chain))
        layout = InwoRivalsLayout(
            window,
            len(self.structures),
            piles,
            with_notice=self.notice,
            with_promises=self.promises,
            with_claim=bool(self.claimants),
        )
        shown = self.cards_in("resources", "agents", "face_up")
        beside = [
            [*zaps[seat], *(card for card in shown if self.owners.get(card) == seat)]
            for seat in seats
        ]
        layout.seating = lay_seats(layout, self.cells, beside, self.focus)
        return layout

    def _is_badge(self, plot: str) -> bool:
        return any(self.hosts.get(plot, ())) and super()._is_badge(plot)

    def show_hand(self, view: InwoView | None, viewer: int | None) -> None:
        player = view.players[viewer] if view and viewer is not None else None
        hand = [*player.plots, *player.waiting] if player else []
        stash = player.stash if player else ()
        if (hand, stash) != (self.hand, self._stash):
            self.version += 1
        self.viewer, self.hand, self._stash = viewer, hand, stash

    def apply(self, event: Event) -> None:
        self._follow_turn(event)
        self._follow_chain(event)
        match event["event"]:
            case "card_moved" if not event["card"]:
                return
            case "card_moved":
                self.owners[event["card"]] = event.get("seat", NOBODY)
            case "illuminati_shown":
                self.enthrone(event["card"], event["seat"])
            case "exposed":
                self.zones |= dict.fromkeys(event["cards"], "face_up")
                self.owners |= dict.fromkeys(event["cards"], event["seat"])
            case "concealed":
                self._lose_sight_of(event["cards"])
            case "eliminated":
                face_up = self.cards_in("face_up")
                self._lose_sight_of([c for c in face_up if self.owners[c] == event["seat"]])
            case "reshuffled":
                pile = self.cards_in("discards")
                self._lose_sight_of([c for c in pile if self.pack.cards[c].deck == event["deck"]])
        super().apply(event)

    def _lose_sight_of(self, cards: list[str]) -> None:
        for card in cards:
            self.zones.pop(card, None)

    def _follow_turn(self, event: Event) -> None:
        match event["event"]:
            case "turn_started":
                self.round, self.active = event["round"], event["seat"]
                self.passed, self.claimants = [], []
            case "order_set" | "order_seized":
                out = [seat for seat in self.order if seat not in event["seats"]]
                self.order, self.active = [*event["seats"], *out], event["seats"][0]
                self.reasons = event if event["event"] == "order_set" else self.reasons
            case "seat_taken":
                self.active = event["seat"]
            case "go_started":
                self.active = event["seat"]
                self.passed = self.passed[len(self.passed) - event["passes"] :]
            case "go_ended" if event["reason"] == "passed":
                self.passed.append(event["seat"])
            case "win_claimed":
                self.claimants.append(event["seat"])
            case "claim_failed":
                self.claimants.remove(event["seat"])

    def _follow_chain(self, event: Event) -> None:
        """A card that launches an attack is shown with that attack instead."""
        match event["event"]:
            case "played":
                self.chain.append(Link(event["card"], event["seat"]))
            case "play_cancelled" if self.chain and self.chain[-1].card == event["card"]:
                self.chain[-1] = self.chain[-1]._replace(cancelled=True)
            case "play_resolved" if self.chain:
                self.chain.pop()
            case "attack_declared" if self.chain and not event["lead"]:
                self.chain.pop()
