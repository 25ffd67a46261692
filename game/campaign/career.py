"""The player's runs: the latest in full, a line for each that has ended, and what they unlock."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date

from game.campaign import stock
from game.campaign.plan import plan
from game.campaign.run import Run


@dataclass(frozen=True)
class PastRun:
    identity: str
    date: str
    illuminati: str
    code: str
    won: bool
    games: int
    wins: int
    # The unlock that it earned, from 1; or 0.
    unlock: int = 0
    score: int = 0


@dataclass
class Career:
    past: list[PastRun] = field(default_factory=list)
    # It stays when it is over, for its front page, until another begins.
    run: Run | None = None

    @property
    def unlocked(self) -> int:
        return min(sum(each.unlock > 0 for each in self.past), stock.most_unlocks())

    @property
    def just_unlocked(self) -> stock.Stock | None:
        """By the latest run, once it is over."""
        if not (self.run and self.run.is_over and self.past):
            return None
        number = self.past[-1].unlock
        return stock.unlock(number) if 0 < number <= stock.most_unlocks() else None

    def best_score(self, besides: str = "") -> int:
        """Of the runs that have ended, but for the one with that identity."""
        return max((each.score for each in self.past if each.identity != besides), default=0)

    def yet_to_win(self, illuminati: Iterable[str]) -> list[str]:
        winners = {each.illuminati for each in self.past if each.won}
        return [each for each in illuminati if each not in winners]

    def abandon(self) -> None:
        if self.run:
            self.run.abandon()
            self.note_an_end()

    def note_an_end(self) -> None:
        """A run that is over goes on the record, once."""
        run = self.run
        if not (run and run.is_over) or any(each.identity == run.identity for each in self.past):
            return
        games = len(run.visits)
        earns = games >= plan().games_to_unlock and self.unlocked < stock.most_unlocks()
        line = PastRun(
            identity=run.identity,
            date=date.today().isoformat(),
            illuminati=run.illuminati,
            code=run.code,
            won=run.phase == "won",
            games=games,
            wins=sum(each.result.won for each in run.visits),
            unlock=self.unlocked + 1 if earns else 0,
            score=run.score,
        )
        self.past.append(line)
