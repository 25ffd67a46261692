"""The people and bots at one screen: who must answer, and whose secrets may be shown."""

from collections.abc import Callable
from typing import Generic

from game.bots.bot import Bot
from game.bots.roster import seated_bot
from game.rules.core.decisions import Choice, Decision
from game.rules.core.engine import S
from game.session.room import Room
from game.session.seating import USUAL_BOT
from game.session.session import Session
from game.session.thinker import Thinker, Thought

# Whether a seat that a shared window waits for can be passed by, given the wish to stop always.
Indifference = Callable[[Decision, int, bool], bool]


def _ponder(bot: Bot[S], view: S, decision: Decision) -> tuple[Bot[S], Choice]:
    """The bot comes back from the thinker's process too, with its plans."""
    return bot, bot.choose(view, decision)


class Company(Generic[S]):
    def __init__(
        self, session: Session[S], on_reseating: Callable[[], None], thinker: Thinker | None = None
    ) -> None:
        """With no thinker, every bot answers at once, however long that takes."""
        self.session, self._on_reseating, self._thinker = session, on_reseating, thinker
        self._bots: dict[int, Bot[S]] = {}
        # The question and the seat that a bot is thinking about.
        self._pondering: tuple[Decision, int, Thought[tuple[Bot[S], Choice]]] | None = None
        self.is_indifferent: Indifference = lambda *_: False
        # The seat that the screen has been handed to.
        self.alone_with: int | None = None
        # Somebody who has just left may still be looking, until the screen is next handed over.
        self.overlooked = False
        self.room = Room()

    @property
    def people(self) -> list[int]:
        return self.session.people

    @property
    def viewer(self) -> int | None:
        """The seat whose secrets the screen may show."""
        people = self.people
        return people[0] if len(people) == 1 and not self.overlooked else self.alone_with

    @property
    def private_seat(self) -> int | None:
        """The one among several people who may look at the screen just now."""
        if len(self.people) < 2:
            return None
        return self.room.reader if self.alone_with is None else self.alone_with

    def view(self) -> S:
        return self.session.view(self.viewer)

    def swap(self, seat: int) -> None:
        """Hand a seat from a person to a bot, or back."""
        occupant = self.session.occupants[seat]
        self.overlooked = not occupant.bot
        self.session.reseat(seat, occupant._replace(bot="" if occupant.bot else USUAL_BOT))
        self._bots.pop(seat, None)
        self._pondering = None
        self.alone_with, self.room = None, Room()
        self._on_reseating()

    @property
    def thinking(self) -> bool:
        return self._pondering is not None and self._pondering[0] is self.session.decision

    def bot_choice(self) -> Choice | None:
        """Bots answer a shared window first, so that people see what they did.

        None if no bot is asked, or if one is still `thinking`.
        """
        session, decision, people = self.session, self.session.decision, self.people
        for seat in decision.seats if decision else ():
            if decision and seat not in people:
                if decision.allows(step_in := Choice("step_in", seat=seat)):
                    return step_in
                if seat not in self._bots:
                    name = session.occupants[seat].bot
                    self._bots[seat] = seated_bot(session.mode.name, name, session.seed, seat)
                return self._ask(seat, decision)
        return None

    def _ask(self, seat: int, decision: Decision) -> Choice | None:
        if self._pondering is None or not self.thinking:
            bot, view, own = self._bots[seat], self.session.view(seat), decision.for_seat(seat)
            if self._thinker is None or not bot.ponders(own):
                return bot.choose(view, own)
            self._pondering = (decision, seat, self._thinker.think(_ponder, bot, view, own))
        _, seat, thought = self._pondering
        if not thought.ready:
            return None
        self._pondering = None
        self._bots[seat], choice = thought.result()
        return choice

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
