"""The games of "Try It", played in the thinker's process.

Only one is handed over at a time, so a run that is left holds nothing else up for long.
"""

from game.gate.thinker import Thinker, Thought
from game.lab import deck_trial
from game.lab.deck_trial import Bench, Trial

BATCH = 8
MOST_GAMES = 24


class TrialRun:
    def __init__(self, bench: Bench, thinker: Thinker) -> None:
        self.bench, self._thinker = bench, thinker
        self.own: list[Trial] = []
        self.yardstick: list[Trial] = []
        self.wanted = BATCH
        self._thought: Thought[Trial] | None = None

    @property
    def running(self) -> bool:
        return len(self.yardstick) < self.wanted

    @property
    def share_done(self) -> float:
        return (len(self.own) + len(self.yardstick)) / (2 * self.wanted or 1)

    def extend(self) -> None:
        self.wanted = min(self.wanted + BATCH, MOST_GAMES)

    def stop(self) -> None:
        """Keeps the games that both decks have played."""
        if self._thought:
            self._thought.drop()
        self._thought, self.wanted = None, len(self.yardstick)
        del self.own[self.wanted :]

    def advance(self) -> None:
        """Each seed is played by the deck, and then by the yardstick."""
        is_own = len(self.own) == len(self.yardstick)
        if self._thought is None:
            deck, seed = self.bench.deck if is_own else self.bench.yardstick, len(self.yardstick)
            self._thought = self._thinker.think(deck_trial.play, self.bench, deck, seed)
        elif self._thought.ready:
            (self.own if is_own else self.yardstick).append(self._thought.result())
            self._thought = None
