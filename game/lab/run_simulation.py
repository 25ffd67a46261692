"""Plays many seeded runs of the campaign, and sums them up."""

import hashlib
import time
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from game.campaign.start import Start
from game.lab import bot_run, reward_trials, simulation, workers
from game.lab.bot_run import PlayedGame
from game.lab.intervals import Sample
from game.lab.reward_trials import RewardReport, Trial


class PlayedRun(NamedTuple):
    won: bool
    games: list[PlayedGame]
    trials: list[Trial]


@dataclass(frozen=True)
class LegReport:
    games: int
    wins: int
    mean_turns: float


@dataclass(frozen=True)
class Report(simulation.Report):
    """A whole run counts as one game."""

    mean_games: float
    legs: list[LegReport]
    rewards: list[RewardReport]


def play_run(start: Start, bot: str, with_trials: bool, seed: int) -> PlayedRun:
    run, games, trials = bot_run.begin(start, seed), [], list[Trial]()
    for played in bot_run.games(run, bot):
        games.append(played)
        if with_trials:
            trials += reward_trials.of_game(run, played, bot)
    return PlayedRun(run.phase == "won", games, trials)


class _Totals:
    def __init__(self) -> None:
        self.runs = self.wins = self.decisions = 0
        self.digest = hashlib.sha256()
        # By leg.
        self.won, self.turns = defaultdict[int, Sample](Sample), defaultdict[int, Sample](Sample)
        self.trials = reward_trials.Totals()

    def add(self, run: PlayedRun) -> None:
        self.runs += 1
        self.wins += run.won
        for game in run.games:
            self.won[game.stop.leg].add(game.result.won)
            self.turns[game.stop.leg].add(game.result.turns)
            self.decisions += game.decisions
            self.digest.update(game.digest)
        for trial in run.trials:
            self.trials.add(trial)

    def report(self, seconds: float) -> Report:
        legs = [
            LegReport(won.count, int(won.total), self.turns[leg].total / won.count)
            for leg, won in sorted(self.won.items())
        ]
        return Report(
            games=self.runs,
            wins=[self.wins],
            unfinished=0,
            mean_turns=sum(each.total for each in self.turns.values()) / self.runs,
            decisions=self.decisions,
            seconds=round(seconds, 3),
            digest=self.digest.hexdigest(),
            rival_attacks=0,
            deals=0,
            rivalry=None,
            mean_games=sum(leg.games for leg in legs) / self.runs,
            legs=legs,
            rewards=self.trials.reports(),
        )


def simulate(
    start: Start,
    bot: str,
    seeds: range,
    jobs: int = 1,
    after_each: Callable[[], object] = lambda: None,
    *,
    rewards: bool = False,
) -> Report:
    totals = _Totals()
    with workers.results(partial(play_run, start, bot, rewards), seeds, jobs) as results:
        started = time.perf_counter()
        for run in results:
            totals.add(run)
            after_each()
        return totals.report(time.perf_counter() - started)
