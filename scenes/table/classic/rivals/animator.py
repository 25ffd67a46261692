"""Stages the events of a game among rivals, turning the table to whoever they concern."""

from collections.abc import Sequence

from game.presentation.classic_wording import ClassicRivalsWording
from game.presentation.wording import Line
from game.rules.core.events import BANK, Event
from game.rules.core.events.classic import MoneyMoved
from game.storage.occupant import Occupant
from scenes.table.board import Board
from scenes.table.classic.animator import ClassicAnimator
from scenes.table.classic.rivals.layout import ClassicRivalsLayout
from scenes.table.classic.rivals.tableau import ClassicRivalsTableau

# The share of each pause that is kept while a bot has the turn.
_BRISK = 0.6
_SECONDS_TO_READ = {"deal": 1.2, "rolled_for_first": 1.5, "spied": 0.8, "special_exposed": 1.2}


class ClassicRivalsAnimator(ClassicAnimator[ClassicRivalsLayout]):
    def __init__(
        self,
        tableau: ClassicRivalsTableau,
        words: ClassicRivalsWording,
        occupants: Sequence[Occupant],
    ) -> None:
        super().__init__(Board(tableau), words, occupants)
        self._tableau, self._seated = tableau, occupants

    def owner_of(self, card: str) -> Line:
        """Only the colour, as a name would cover the text of a card in a gallery."""
        seat = self._tableau.seat_of(card)
        return Line("") if seat is None else Line("", self._seated[seat].colour)

    def hide_secrets(self) -> None:
        self._tableau.hide_hand()

    def _stage(self, event: Event) -> float:
        pause = self._stage_fully(event)
        brisk = self._is_bot(self._tableau.active) and not self.sheet  # a duel sets its own pace
        return pause * _BRISK if brisk else pause

    def _stage_fully(self, event: Event) -> float:
        tableau, name = self._tableau, event["event"]
        match event["event"]:
            case "turn_started" | "eliminated":
                self._clear()
                self.look_at(event["seat"])
                return self._proclaim(f"classic.banner.{name}", event["seat"])
            case "turn_skipped" | "attack_called_off":
                self._clear()
                return self._proclaim(f"classic.banner.{name}", event["seat"])
            case "attack_declared":
                self.tray.clear()
                self._spotlight(event)
                self.look_at(tableau.active)
                return self._while_it_opens(1.5) if self._moves_unseen(tableau.active) else 0
            case "privilege_changed":
                return self._proclaim(f"classic.banner.privilege_{event['reason']}", tableau.active)
            case "special_used" if event["reason"] == "text":
                self.featured = event["cards"][0]
                return 2.5
            case "deal" if event["reason"] in ("accepted", "refused"):
                return self._answer_to_a_deal(event["reason"], event["partner"], event["seat"])
            case "special_voided":
                return self._proclaim(f"classic.banner.{name}", tableau.active)
            case "card_moved" if event["to"] == "hand":
                drawn = event["reason"] == "kept"
                return self._proclaim("classic.banner.special_drawn", event["seat"]) if drawn else 0
            case "card_moved" if event["to"] == "structure" and event["reason"] != "placed":
                self.look_at(tableau.seat_of(event["master"]))
                return 0 if event["reason"] == "carried" else 0.5
            case "money_moved" if not (event["amount"] and self._in_sight(event)):
                return 0.3 if event["reason"] == "spent" else 0
        return _SECONDS_TO_READ.get(name) or super()._stage(event)

    def _in_sight(self, event: MoneyMoved) -> bool:
        cards = {event["source"], event["target"]} - {BANK}
        return any(card in self.board.sprites for card in cards)
