"""The part of the animator that stages attacks and dice."""

from collections.abc import Callable, Sequence
from typing import Generic

from game.gate.outline import Outline
from game.gate.sight import Stakes
from game.presentation.attack_sheet import Sheet
from game.presentation.billing import Billing, bill
from game.presentation.moments import BRIEF
from game.presentation.wording import Wording
from game.rules.core.events import AttackEvent, Event, dice_of
from game.storage.occupant import Occupant, lone_person
from game.ui.dice.tray import Tray
from scenes.table.board import Board
from scenes.table.duel.duel import Duel
from scenes.table.event_sounds import EventSounds
from scenes.table.marks import Marks
from scenes.table.tableau import L

_STEPS_OF_AN_ATTACK = (
    "attack_declared",
    "joined",
    "money_moved",
    "attack_rolled",
    "attack_hopeless",
    "attack_resolved",
)


class Director(Generic[L]):
    def __init__(self, board: Board[L], words: Wording, occupants: Sequence[Occupant]) -> None:
        self.board, self.words, self._occupants = board, words, occupants
        self._sounds = EventSounds(board.tableau, occupants)
        self.tray = Tray()
        # The event whose dice are on the table, unless they are an attack's.
        self.throwing: Event | None = None
        # The attack that is being played out.
        self.sheet: Sheet | None = None
        # The attack of the latest question; and the same, while the answer to it plays out.
        self._asked: Sheet | None = None
        self._draft: Sheet | None = None
        self.duel = Duel(self._bill)
        # Set by the mode, which has a view from before the events that are playing.
        self.stakes_of: Callable[[Outline], Stakes | None] = lambda _: None
        self.marks = Marks()

    def show_attack(self, asked: Sheet | None, marks: Marks) -> None:
        """The one that is asked about, or else the one in play, unless it would hide spaces."""
        self._asked = asked
        self.duel.follow(asked or (None if marks.slots else self.sheet))
        if asked:
            self.duel.tally.tell()

    def correct(self, sheet: Sheet) -> None:
        """A play can change an attack's terms without an event that lists them."""
        self.sheet = sheet
        self.duel.follow(sheet)
        self.duel.tally.tell()

    def _begin(self, events: Sequence[Event]) -> None:
        """Before a new run of events. An attack stays on show through everybody's choices."""
        names, contest = {event["event"] for event in events}, self.board.tableau.contest
        under_way = contest or "attack_declared" in names
        # A deal moves money too, but none of what was pencilled in for the attack.
        carried_out = under_way and "deal" not in names and names.intersection(_STEPS_OF_AN_ATTACK)
        self._draft, self._asked = self._asked if carried_out else None, None
        if self._draft:
            self.sheet = self._draft
        elif not contest:
            self.sheet, self.marks = None, Marks()
            self.tray.clear()

    def _show_roll(self, roll: int, *, changed: bool) -> float:
        self.sheet = self.sheet and self.sheet._replace(roll=roll)
        self.duel.follow(self.sheet)
        if changed:  # the dice no longer show it
            self.tray.clear()
            return 0.9
        return 0.4 * self.duel.pace.pauses

    def _sum_up(self, event: AttackEvent) -> float:
        """The dice wait until the last term is in."""
        self._draft, self.duel.peeking = None, False
        self._spotlight(event)
        return self.duel.tally.seconds_left

    def _throw(self, event: Event, seed: int) -> float:
        if event["event"] == "attack_rolled":
            self._sounds.brace(self.duel.pace)
        else:
            self.throwing = event
        pace = BRIEF if event["event"] == "target_rolled" else self.duel.pace
        return self.tray.roll(dice_of(event), seed, pace.dice_speed)

    def _take_up_dice(self) -> float:
        self.throwing = None
        self.tray.clear()
        return 0

    def _bill(self, sheet: Sheet) -> Billing:
        you = lone_person(self._occupants)
        return bill(sheet, self.stakes_of, self.board.tableau, self.words, self._occupants, you)

    def _pronounce(self, headline: str, *, success: bool) -> float:
        """A game that was taken up in the middle of an attack may have no duel on show."""
        self.duel.follow(self.sheet)
        if self.sheet is None:
            return 0
        verdict = self.duel.pronounce(headline, success=success)
        self._sounds.mark(verdict.moment)
        return verdict.seconds

    def _end_duel(self) -> float:
        """Its cards fly back from where they stood, or on to wherever they go next."""
        for card, sprite in self.board.sprites.items():
            if place := self.duel.place_of(card):
                sprite.hold(place)
        self.sheet, self._draft, self.marks = None, None, Marks()
        self.duel.follow(None)
        self.tray.clear()
        return 0

    def _while_it_opens(self, seconds: float) -> float:
        """The pause for taking in an attack that somebody else has declared."""
        return seconds * self.duel.pace.pauses

    def _sheet_of(self, event: AttackEvent) -> Sheet:
        return Sheet.of_event(event)

    def _spotlight(self, event: AttackEvent) -> None:
        self.sheet = self._sheet_of(event)
        if self._draft and self._draft.parties == self.sheet.parties:
            # Its aid and its money are told one by one, but they have flown in already.
            self.sheet = self.sheet._replace(terms=self._draft.terms)
        self.duel.follow(self.sheet)
        self.marks = Marks.of_attack(event["lead"], event["target"])
