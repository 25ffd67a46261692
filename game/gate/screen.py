"""One screen among people. It shows only the secrets of the seat that it was handed to."""

from collections.abc import Sequence
from typing import Generic

from game.diplomacy.ledger import Ledger
from game.diplomacy.remarks import Spoken
from game.gate.audience import is_for_everybody
from game.gate.gate import Gate
from game.gate.moves import WholeMove
from game.gate.sight import Place, RefusedError, Stakes, Standing
from game.gate.spaces import Space
from game.rules.core.decisions import Choice
from game.rules.core.engine import S
from game.rules.core.events import Event


class Screen(Generic[S]):
    def __init__(self, gate: Gate[S]) -> None:
        self._gate, self._policy = gate, gate.policy
        self.mode, self.occupants = gate.mode, gate.occupants
        # The seat whose secrets lie on the table, and the one that reads its own in a dialog.
        self._holder: int | None = None
        self._reader: int | None = None
        # Somebody who has just left may still be looking, until the screen is next handed over.
        self._leaver_looks = False
        # Whoever may still be looking away, with how much of the log they had read.
        self.away: dict[int, int] = {}
        self._owes_a_call = False
        # Whoever has asked for their secrets in this turn, and gets them back without a click.
        self._expected: int | None = None
        # Whoever the screen is being passed to, and is expected once their turn begins.
        self._next_up: int | None = None
        self._heard = 0
        self._briefed = [self._findings(seat) for seat in range(len(self.occupants))]

    # Who may look.

    @property
    def people(self) -> list[int]:
        """Those at the screen."""
        return [seat for seat in self._gate.people if seat not in self._gate.on_phones]

    @property
    def on_phones(self) -> set[int]:
        return self._gate.on_phones

    @property
    def crowded(self) -> bool:
        """Whether anybody could be looking who may not see a hand."""
        return len(self._gate.people) > 1 or self._leaver_looks

    @property
    def viewer(self) -> int | None:
        """The seat whose secrets the table may show."""
        return self._holder if self.crowded or not self.people else self.people[0]

    @property
    def private_seat(self) -> int | None:
        """The one among several people who may look at the screen just now."""
        if len(self._gate.people) < 2:
            return None
        return self._reader if self._holder is None else self._holder

    @property
    def is_being_read(self) -> bool:
        return self._reader is not None

    def hand_to(self, seat: int, logged: int) -> None:
        """Its player has said that nobody else is looking."""
        if seat not in self.people:
            raise RefusedError(f"seat {seat} is a bot's")
        self.away = {each: self.away.get(each, logged) for each in self.people if each != seat}
        self._holder, self._reader, self._leaver_looks = None, seat, False
        self._owes_a_call, self._next_up = True, None
        if seat != self._expected:
            self._expected = None

    def call_back(self) -> bool:
        """True once each time that secrets have gone down while others may be looking away."""
        if not self._owes_a_call or self.private_seat is not None:
            return False
        self._owes_a_call = False
        return bool(self.away)

    def lay_on_table(self) -> None:
        """The reader's secrets stay up once the dialog has gone."""
        self._holder = self._expected = self.viewer if self._reader is None else self._reader

    def expect(self, seat: int) -> None:
        """It has asked for its secrets, and gets them at the next question that needs them."""
        self._expected = seat

    def pass_on_to(self, seat: int) -> None:
        """Its turn begins with its secrets, unless anybody takes the screen before then."""
        self._next_up = seat

    def expects(self, seat: int) -> bool:
        return seat == self._expected and seat in (
            self._gate.floor.holder,
            self.public_view().turn.seat,
        )

    def play_face_down(self) -> None:
        self._holder = self._expected = None

    def stop_reading(self) -> None:
        self._reader = None

    def put_away(self) -> None:
        self._holder = None

    def reseat(self, seat: int, to: Place | None = None) -> None:
        """With no place named, a bot's seat comes to the screen and a person's goes to a bot."""
        to = to or ("screen" if self.occupants[seat].bot else "bot")
        self._leaver_looks = not self.occupants[seat].bot and to != "screen"
        self._holder, self._reader, self._expected, self.away = None, None, None, {}
        self._next_up = None
        self._briefed[seat] = self._findings(seat)
        self._gate.reseat(seat, to)

    # What they see.

    def view(self, seat: int | None = None) -> S:
        """The table as the viewer sees it, or as a seat does that is reading its secrets."""
        return self._gate.table(seat if seat is not None and seat == self._reader else self.viewer)

    def public_view(self) -> S:
        return self._gate.table(None)

    @property
    def phase(self) -> str:
        return self._gate.phase

    def stakes(self) -> Stakes | None:
        """Of the attack under way, by what everybody knows."""
        return self._policy.stakes(self.public_view())

    def stakes_of(self, view: S, move: WholeMove) -> Stakes | None:
        return self._policy.stakes_of(view, move)

    def standings(self) -> tuple[Standing, ...]:
        return self._gate.standings()

    def spaces(self, view: S, placements: Sequence[Choice]) -> list[Space]:
        return self._policy.spaces(view, placements)

    def history(self) -> list[Event]:
        return self._gate.news(None)

    @property
    def ledger(self) -> Ledger:
        return self._gate.ledger

    def remarks(self, since: int) -> list[Spoken]:
        return self._gate.remarks(since)

    @property
    def events_so_far(self) -> int:
        return self._gate.heard

    def rewind(self, heard: int) -> None:
        """A passing of the screen is taken back with the end of its turn."""
        self._heard, self._next_up = heard, None

    @property
    def has_news(self) -> bool:
        return self._heard < self._gate.heard

    def news(self) -> list[Event]:
        """What the room has not been told. Secrets go down before anything that is for all."""
        events, self._heard = self._gate.news(None, self._heard), self._gate.heard
        if any(map(is_for_everybody, events)):
            self.put_away()
        if any(event["event"] == "turn_started" for event in events):
            self._expected, self._next_up = self._next_up, None
        return events

    def new_findings(self) -> dict[int, int]:
        """Each person who has spied since the last call, with how many findings are new.

        One who is about to pick from them is left out.
        """
        known = {seat: self._findings(seat) for seat in self.people if self.occupants}
        news = {seat: count - self._briefed[seat] for seat, count in known.items()}
        for seat, count in known.items():
            self._briefed[seat] = count
        return {seat: count for seat, count in news.items() if count > 0 and not self._picks(seat)}

    def _picks(self, seat: int) -> bool:
        is_asked = seat in self._gate.waiting_for
        return is_asked and self._policy.picks_from_findings(self._gate.table(seat))

    def _findings(self, seat: int) -> int:
        return len(self._gate.table(seat).players[seat].intel)
