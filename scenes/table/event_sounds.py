"""Chooses the sound of each event, and keeps quiet when events go by too fast to be watched."""

from collections.abc import Iterable, Sequence
from typing import Any

from game.content.headlines import is_takeover
from game.presentation.moments import GRAND, Moment, Pace
from game.rules.core.events import Event
from game.rules.core.events.common import CardMoved
from game.storage.occupant import Occupant
from game.ui import sound
from game.ui.dice.physics import Collision
from scenes.table.tableau import Tableau

# A frame that covers more of the table's time than this is not an animation but a jump.
_LONGEST_HEARD_STEP = 0.3
_RIVAL_STRENGTH = 0.45
_COUNTING_STRENGTH = 0.4
_STINGS: dict[Moment, str] = {
    "winning": "wonder",
    "long_shot": "wonder",
    "branch": "coup",
    "win_stopped": "thwart",
    "win_denied": "thwart",
    "destroyed": "disaster",
    "narrow_miss": "sigh",
    "fumble": "blunder",
}
_LANDINGS = ("structure", "resources", "table")


class EventSounds:
    def __init__(self, tableau: Tableau[Any], occupants: Sequence[Occupant]) -> None:
        self._tableau, self._occupants = tableau, occupants
        # The strength of each sound that the next frame will play.
        self.due: dict[tuple[sound.Group, str], float] = {}

    def hear(self, event: Event) -> None:
        """Call before the tableau follows the event."""
        match event["event"]:
            case "game_ended":  # even after a skip
                won = any(map(self._is_ours, event["winners"]))
                sound.play("stings", "win" if won else "defeat")
            case "card_moved" if event["reason"] != "placed":
                self._hear_card(event)
            case "money_moved" if event["reason"] != "placed":
                self._cue("effects", "chip" if event["amount"] < 3 else "chips")
            case "token_moved" if event["reason"] != "placed":
                self._cue("effects", "token")
            case "played" | "cards_turned" | "exposed" | "illuminati_shown":
                self._cue("effects", "card-flip")
            case "move_announced":
                self._cue("effects", "card-flip")
            case "move_made":
                self._cue("stings", "loss" if event["success"] else "thwart")
            case "reshuffled":
                self._cue("effects", "shuffle")
            case "attack_declared" if event["kind"] == "disaster":
                self._cue("stings", "disaster")
            case "attack_resolved" if event["success"] and self._holds(event["target"]):
                # A person's loss is mourned, however brilliant the attack was.
                self.due = {key: each for key, each in self.due.items() if key[0] != "stings"}
                self._cue("stings", "loss")

    def count(self) -> None:
        """A term of an attack has landed."""
        self._cue("effects", "chip", _COUNTING_STRENGTH)

    def brace(self, pace: Pace) -> None:
        """The dice are about to be thrown."""
        if pace == GRAND:
            self._cue("stings", "drumroll")

    def mark(self, moment: Moment) -> None:
        if moment in _STINGS:
            self._cue("stings", _STINGS[moment])

    def gasp(self) -> None:
        self._cue("stings", "disaster")

    def hush(self) -> None:
        self.due.clear()

    def update(self, seconds: float, knocks: Iterable[Collision]) -> None:
        for knock in knocks:
            self._cue("effects", f"die-{knock.against}", knock.strength)
        if seconds <= _LONGEST_HEARD_STEP:
            for (group, name), strength in self.due.items():
                sound.play(group, name, strength)
        self.hush()

    def _hear_card(self, event: CardMoved) -> None:
        if event["reason"] in ("destroyed", "devoured", "smitten", "ousted"):
            self._cue("effects", "card-burn")
        else:
            self._cue("effects", "card-place" if event["to"] in _LANDINGS else "card-slide")
        if is_takeover(event):
            self._cue("stings", "takeover", 1 if self._holds(event["master"]) else _RIVAL_STRENGTH)

    def _cue(self, group: sound.Group, name: str, strength: float = 1) -> None:
        self.due[group, name] = max(strength, self.due.get((group, name), 0))

    def _holds(self, card: str) -> bool:
        seat = self._tableau.seat_of(card)
        return seat is not None and self._is_ours(seat)

    def _is_ours(self, seat: int) -> bool:
        """The table sides with its people, or with everybody if it has none."""
        people = [index for index, each in enumerate(self._occupants) if not each.bot]
        return seat in people or not people
