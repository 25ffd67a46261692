"""Stages the events of the Servants challenge."""

from game.content.text import say
from game.presentation.wording import Wording
from game.rules.core.events import Event
from game.ui import theme
from game.ui.effects import Burn, Flight
from scenes.card_faces import card_box
from scenes.table.animator import raised
from scenes.table.board import Board
from scenes.table.classic.animator import ClassicAnimator
from scenes.table.classic.servants.layout import ServantsLayout
from scenes.table.classic.servants.tableau import ServantsTableau
from scenes.table.marks import Mark, Marks


class ServantsAnimator(ClassicAnimator[ServantsLayout]):
    def __init__(self, tableau: ServantsTableau, words: Wording) -> None:
        super().__init__(Board(tableau), words)
        self._tableau = tableau
        # The face of the Servants' die, while their turn plays out.
        self.rolled_face: int | None = None

    def _stage(self, event: Event) -> float:
        match event["event"]:
            case "turn_started":
                self._clear()
                last = event["turn"] == self._tableau.options.turn_limit
                key = "table.banner.last_turn" if last else "table.banner.turn"
                return self._announce(say(key, turn=event["turn"]), theme.GILT, 1)
            case "servants_turn_started":
                self._clear()
                return self._announce(say("table.banner.servants"), theme.EMBER, 1.2)
            case "target_rolled":
                self.rolled_face = event["die"]
                return 1.3
            case "tie_broken":
                self.tray.clear()
                self.marks = Marks({card: Mark(halo=theme.RED) for card in event["cards"]})
                return 1.5
            case "attack_declared":
                self.tray.clear()
                self._spotlight(event)
                return self._while_it_opens(1.6) if event["by_servants"] else 0
            case "card_moved" if event["to"] == "pile":
                return self._feed_pile(event["card"], event["reason"])
        return super()._stage(event)

    def _clear(self) -> None:
        super()._clear()
        self.rolled_face = None

    def _feed_pile(self, card: str, reason: str) -> float:
        board, layout = self.board, self.board.layout
        face, rect = board.face(card), board.rect_of(card, layout.deck)
        if reason == "placed":
            return 0
        if reason == "devoured":
            return self._run(Burn(face, rect))
        limit = self._tableau.options.pile_limit
        pile = card_box(layout.pile_place(min(self._tableau.pile_count, limit - 1), limit), 24)
        return self._run(Flight(face, [rect, raised(rect), raised(rect), pile], 1.7))
