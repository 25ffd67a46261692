"""One seeded game between bots, a move at a time."""

import hashlib
import json
from collections.abc import Iterator, Sequence
from typing import Any

from game.content.modes import MODES, Setup
from game.diplomacy.ledger import Ledger
from game.diplomacy.remarks import Remark
from game.gate.bot_seats import BotSeats
from game.gate.gate import Gate
from game.rules.core.chance import MAX_SEED
from game.rules.core.decisions import Choice, Decision
from game.rules.core.engine import Game
from game.session.session import Session


class BotGame:
    def __init__(self, mode: str, game: Game[Any], seated: Sequence[str], seed: int) -> None:
        self._session = Session(MODES[mode], seed, game, [], game.advance(), careful=False)
        self._gate = Gate(self._session, BotSeats(self._session, names=dict(enumerate(seated))))
        # For measuring. The bots see neither.
        self.state: Any = game.state
        self.events = self._session.events

    @staticmethod
    def dealt(setup: Setup, seated: Sequence[str], seed: int) -> "BotGame":
        return BotGame(setup.mode, setup.game(seed % (MAX_SEED + 1)), seated, seed)

    def moves(self) -> Iterator[tuple[Decision, Choice]]:
        """Plays to the end. Each choice is told before it is applied."""
        while (decision := self._session.decision) and (move := self._gate.bot_move()):
            yield decision.for_seat(move.seat), move.choice
            self._gate.make(move)

    def play_out(self) -> int:
        """Plays to the end, and tells how many decisions that took."""
        decisions = 0
        while move := self._gate.bot_move():
            self._gate.make(move)
            decisions += 1
        return decisions

    @property
    def ledger(self) -> Ledger:
        return self._session.ledger

    @property
    def remarks(self) -> list[Remark]:
        return [each.remark for each in self._session.remarks]

    @property
    def digest(self) -> bytes:
        return hashlib.sha256(json.dumps(self.events).encode()).digest()

    @property
    def unfinished(self) -> bool:
        return bool(self.state.outcome.reason == "limit")

    @property
    def winners(self) -> tuple[int, ...]:
        """A game that the round limit cut off is nobody's win."""
        return () if self.unfinished else tuple(self.state.outcome.winners)
