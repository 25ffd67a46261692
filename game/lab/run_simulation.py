"""Plays many seeded runs of the campaign, and sums them up."""

import hashlib
import time
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from game.campaign.run import Run
from game.campaign.start import Start
from game.lab import bot_run, intervals, simulation, workers
from game.lab.bot_run import PlayedGame
from game.lab.intervals import Interval, Sample


class PerkTrial(NamedTuple):
    """What one more perk changed in one game."""

    perk: str
    wins_gained: int
    turns_saved: int


class PlayedRun(NamedTuple):
    won: bool
    games: list[PlayedGame]
    trials: list[PerkTrial]


@dataclass(frozen=True)
class LegReport:
    games: int
    wins: int
    mean_turns: float


@dataclass(frozen=True)
class PerkReport:
    perk: str
    games: int
    wins_gained: Interval
    turns_saved: Interval


@dataclass(frozen=True)
class Report(simulation.Report):
    """A whole run counts as one game."""

    mean_games: float
    legs: list[LegReport]
    perks: list[PerkReport]


def play_run(start: Start, bot: str, with_trials: bool, seed: int) -> PlayedRun:
    run, games, trials = bot_run.begin(start, seed), [], []
    for played in bot_run.games(run, bot):
        games.append(played)
        if with_trials:
            untried = [perk for perk in run.perks_in_stock if perk not in run.perks]
            trials += [_trial(run, played, perk, bot) for perk in untried]
    return PlayedRun(run.phase == "won", games, trials)


def _trial(run: Run, without: PlayedGame, perk: str, bot: str) -> PerkTrial:
    """The same deal again. A loss counts as one turn more than the game allows."""
    favoured = replace(run, start=replace(run.start, perks=(*run.start.perks, perk)))
    before, after = without.result, bot_run.play_stop(favoured, without.stop, bot).result
    too_late = before.turns + before.spare_turns + 1
    turns_before, turns_after = (each.turns if each.won else too_late for each in (before, after))
    return PerkTrial(perk, after.won - before.won, turns_before - turns_after)


class _Totals:
    def __init__(self) -> None:
        self.runs = self.wins = self.decisions = 0
        self.digest = hashlib.sha256()
        # By leg.
        self.won, self.turns = defaultdict[int, Sample](Sample), defaultdict[int, Sample](Sample)
        # By perk.
        self.gained = defaultdict[str, Sample](Sample)
        self.saved = defaultdict[str, Sample](Sample)

    def add(self, run: PlayedRun) -> None:
        self.runs += 1
        self.wins += run.won
        for game in run.games:
            self.won[game.stop.leg].add(game.result.won)
            self.turns[game.stop.leg].add(game.result.turns)
            self.decisions += game.decisions
            self.digest.update(game.digest)
        for trial in run.trials:
            self.gained[trial.perk].add(trial.wins_gained)
            self.saved[trial.perk].add(trial.turns_saved)

    def report(self, seconds: float) -> Report:
        legs = [
            LegReport(won.count, int(won.total), self.turns[leg].total / won.count)
            for leg, won in sorted(self.won.items())
        ]
        perks = [
            PerkReport(
                perk, gains.count, intervals.paired_shares(gains), intervals.mean(self.saved[perk])
            )
            for perk, gains in self.gained.items()
        ]
        return Report(
            games=self.runs,
            wins=[self.wins],
            unfinished=0,
            mean_turns=sum(each.total for each in self.turns.values()) / self.runs,
            decisions=self.decisions,
            seconds=round(seconds, 3),
            digest=self.digest.hexdigest(),
            mean_games=sum(leg.games for leg in legs) / self.runs,
            legs=legs,
            perks=sorted(perks, key=lambda each: (-each.turns_saved.value, each.perk)),
        )


def simulate(
    start: Start,
    bot: str,
    seeds: range,
    jobs: int = 1,
    after_each: Callable[[], object] = lambda: None,
    *,
    perks: bool = False,
) -> Report:
    totals = _Totals()
    with workers.results(partial(play_run, start, bot, perks), seeds, jobs) as results:
        started = time.perf_counter()
        for run in results:
            totals.add(run)
            after_each()
        return totals.report(time.perf_counter() - started)
