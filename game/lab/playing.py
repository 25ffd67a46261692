"""One seeded game between bots, a move at a time."""

from collections.abc import Iterator, Sequence
from typing import Any

from game.bots.roster import seated_bot
from game.content.modes import Setup
from game.rules.core.chance import MAX_SEED
from game.rules.core.decisions import Choice, Decision
from game.rules.core.engine import Game
from game.rules.core.events import Event


class BotGame:
    def __init__(self, mode: str, game: Game[Any], seated: Sequence[str], seed: int) -> None:
        self._game = game
        self._bots = [seated_bot(mode, name, seed, seat) for seat, name in enumerate(seated)]
        self.state: Any = self._game.state
        self.events: list[Event] = self._game.advance()

    @staticmethod
    def dealt(setup: Setup, seated: Sequence[str], seed: int) -> "BotGame":
        return BotGame(setup.mode, setup.game(seed % (MAX_SEED + 1)), seated, seed)

    def moves(self) -> Iterator[tuple[Decision, Choice]]:
        """Plays to the end. Each choice is told before it is applied."""
        game, state = self._game, self.state
        while decision := game.decision:
            seat = decision.seats[0]
            bot, own = self._bots[seat], decision.for_seat(seat)
            choice = bot.choose(state if bot.blind else state.view(seat), own)
            yield own, choice
            self.events += game.apply(choice)

    @property
    def unfinished(self) -> bool:
        return bool(self.state.outcome.reason == "limit")

    @property
    def winners(self) -> tuple[int, ...]:
        """A game that the round limit cut off is nobody's win."""
        return () if self.unfinished else tuple(self.state.outcome.winners)
