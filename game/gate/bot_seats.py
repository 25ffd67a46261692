"""Answers for the seats that no person plays."""

from collections.abc import Mapping
from typing import Any, NamedTuple, Protocol

from game.bots.bot import BlindBot, Bot, consult
from game.bots.manners import Manners
from game.bots.roster import seated_bot, seed_of_seat
from game.bots.temperament import EVEN, Temperament
from game.content import cast
from game.gate.thinker import Thinker, Thought
from game.rules.core.decisions import Choice, Decision
from game.session.session import Session


class Move(NamedTuple):
    seat: int
    choice: Choice


class Opponents(Protocol):
    """Bots, or the script of a lesson."""

    def plays(self, seat: int, /) -> bool: ...

    def choice_for(self, seat: int, own: Decision, /) -> Choice | None:
        """None while it is still thinking."""


class BotSeats:
    def __init__(
        self,
        session: Session[Any],
        thinker: Thinker | None = None,
        names: Mapping[int, str] | None = None,
    ) -> None:
        """Without a thinker each bot answers at once. Without names, the occupants have them.

        A name may include a character, as in "schemer:purl".
        """
        self._session, self._thinker, self._names = session, thinker, names
        self._bots: dict[tuple[int, str], Bot[Any]] = {}
        self._thinking: tuple[Decision | None, int, Thought[tuple[Bot[Any], Choice]]] | None = None

    def _name(self, seat: int) -> str:
        if self._names is not None:
            return self._names.get(seat, "")
        return self._session.occupants[seat].bot if self._session.occupants else ""

    def _temperament(self, seat: int) -> Temperament:
        session = self._session
        if session.occupants:
            key = session.occupants[seat].character
        else:
            names = map(self._name, range(len(session.state.players)))
            key = cast.draw(session.seed, [name.partition(":")[2] for name in names])[seat]
        # A save may outlive a character.
        character = cast.characters().get(key)
        return Temperament(**character.temperament) if character else EVEN

    def manners(self, seat: int) -> Manners:
        """The same that its bot has."""
        seed = seed_of_seat(self._session.seed, seat)
        return Manners(seat, seed, self._temperament(seat), self._session.ledger)

    def plays(self, seat: int, /) -> bool:
        return bool(self._name(seat))

    def choice_for(self, seat: int, own: Decision, /) -> Choice | None:
        session, key = self._session, (seat, self._name(seat))
        if key not in self._bots:
            name, temperament = key[1].partition(":")[0], self._temperament(seat)
            self._bots[key] = seated_bot(session.mode.name, name, session.seed, seat, temperament)
        bot = self._bots[key]
        if isinstance(bot, BlindBot):
            return bot.choose_unseen(session.turn, own)
        if bot.listens:
            bot.hear(session.ledger)
        if self._thinker is None:
            return self._aloud(*consult(bot, session.view(seat), own))
        if len(own.choices) == 1 and not own.choices[0].amount:
            return own.choices[0]
        asked, thinker_for, thought = self._thinking or (None, seat, None)
        if thought is None or asked is not session.decision or thinker_for != seat:
            thought = self._thinker.think(consult, bot, session.view(seat), own)
            self._thinking = (session.decision, seat, thought)
        if not thought.ready:
            return None
        self._thinking = None
        self._bots[key], choice = thought.result()
        return self._aloud(self._bots[key], choice)

    def _aloud(self, bot: Bot[Any], choice: Choice) -> Choice:
        if bot.remark:
            self._session.say(bot.remark)
        return choice
