"""Every seat's structure, and the hand of whoever has the screen."""

from pygame import FRect

from game.gate.views import ClassicView
from game.rules.classic.cards import Pack
from game.rules.classic.options import Options
from game.rules.core.events import Event
from scenes.table.classic.rivals.layout import ClassicRivalsLayout
from scenes.table.classic.tableau import ClassicTableau
from scenes.table.hotseat.seating import lay_seats


class ClassicRivalsTableau(ClassicTableau[ClassicRivalsLayout]):
    """Follows only what everybody is told. The viewer's secrets come from a view."""

    def __init__(self, pack: Pack, options: Options, players: list[str]) -> None:
        super().__init__(pack, options, len(players))
        for seat, card in enumerate(players):
            self.enthrone(card, seat)
        self.round = 1
        self.active = 0
        self._hand: list[str] = []

    def lay_out(self, window: FRect) -> ClassicRivalsLayout:
        seats = len(self.structures)
        structures, pool = [list(each.values()) for each in self.cells], self.cards_in("pool")
        layout = ClassicRivalsLayout(window, structures, pool, with_notice=self.notice)
        if self.promises:
            layout.lay_promises()
        hand = [card for card in self._hand if self.zones.get(card) != "discards"]
        layout.lay_structure(hand, self.cards_in("aside"))
        layout.seating = lay_seats(layout, self.cells, [()] * seats, self.focus)
        return layout

    def show_secrets(self, view: ClassicView, viewer: int | None) -> None:
        hand = [] if viewer is None else view.players[viewer].hand
        if hand != self._hand:
            self.version += 1
        self._hand, self.chips = hand, view.money.copy()

    def hide_hand(self) -> None:
        self._hand = []
        self.version += 1

    def apply(self, event: Event) -> None:
        match event["event"]:
            case "game_started":
                self.deck = event["deck"]
                return
            case "turn_started":
                self.round, self.active = event["round"], event["seat"]
        super().apply(event)
