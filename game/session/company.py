"""The people and bots at one screen: who must answer, and whose secrets may be shown."""

from collections.abc import Callable
from typing import Generic

from game.bots.bot import Bot
from game.bots.roster import seated_bot
from game.rules.core.decisions import Choice, Decision
from game.rules.core.engine import S
from game.session.seating import USUAL_BOT
from game.session.session import SEAT, Session

# Whether a seat that a shared window waits for can be passed by, given the wish to stop always.
Indifference = Callable[[Decision, int, bool], bool]


class Company(Generic[S]):
    def __init__(self, session: Session[S], on_reseating: Callable[[], None]) -> None:
        self.session, self._on_reseating = session, on_reseating
        self._bots: dict[int, Bot[S]] = {}
        self.is_indifferent: Indifference = lambda *_: False
        # The seat that the screen has been handed to.
        self.alone_with: int | None = None
        # Somebody who has just left may still be looking, until the screen is next handed over.
        self.overlooked = False

    @property
    def people(self) -> list[int]:
        occupants = self.session.occupants
        return (
            [seat for seat, each in enumerate(occupants) if not each.bot] if occupants else [SEAT]
        )

    @property
    def viewer(self) -> int | None:
        """The seat whose secrets the screen may show."""
        people = self.people
        return people[0] if len(people) == 1 and not self.overlooked else self.alone_with

    def view(self) -> S:
        return self.session.view(self.viewer)

    def swap(self, seat: int) -> None:
        """Hand a seat from a person to a bot, or back."""
        occupant = self.session.occupants[seat]
        self.overlooked = not occupant.bot
        self.session.reseat(seat, occupant._replace(bot="" if occupant.bot else USUAL_BOT))
        self._bots.pop(seat, None)
        self.alone_with = None
        self._on_reseating()

    def bot_choice(self) -> Choice | None:
        """Bots answer a shared window first, so that people see what they did."""
        session, decision, people = self.session, self.session.decision, self.people
        for seat in decision.seats if decision else ():
            if decision and seat not in people:
                if decision.allows(step_in := Choice("step_in", seat=seat)):
                    return step_in
                if seat not in self._bots:
                    name = session.occupants[seat].bot
                    self._bots[seat] = seated_bot(session.mode.name, name, session.seed, seat)
                return self._bots[seat].choose(session.view(seat), decision.for_seat(seat))
        return None

    def routine_choice(self, *, stop_always: bool) -> Choice | None:
        """The answer of a person who need not be asked."""
        decision, people = self.session.decision, self.people
        if decision is None or not set(decision.seats) <= set(people):
            return None
        for seat in decision.seats:
            if (decision.routine and not stop_always) or self.is_indifferent(
                decision, seat, stop_always
            ):
                return decision.for_seat(seat).choices[0]
        return None
