"""What a reward is worth: a run's game is played again on the same deal, with that reward too."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from game.campaign.plan import RewardKind
from game.campaign.run import Run
from game.campaign.visits import GameResult, Reward
from game.lab import bot_run, intervals
from game.lab.bot_run import PlayedGame
from game.lab.intervals import Interval, Sample
from game.rules.classic.options import Options
from game.rules.classic.servants.ending import basic_goal


class Trial(NamedTuple):
    reward: Reward
    wins_gained: int
    turns_saved: float


@dataclass(frozen=True)
class RewardReport:
    kind: RewardKind
    # Empty for Groups, which are summed up together.
    card: str
    games: int
    wins_gained: Interval
    turns_saved: Interval


def of_game(run: Run, played: PlayedGame, bot: str) -> Iterator[Trial]:
    """Of all that the game before could have brought. The run has yet to record `played`."""
    if not run.visits:
        return
    *earlier, last = run.visits
    before = turns_needed(played.result, run.setup_of_stop(played.stop).options)
    for kind, cards in run.candidates().items():
        for card in cards[:1] if kind == "group" else cards:
            reward = Reward(kind, card)
            favoured = replace(run, visits=[*earlier, replace(last, taken=(*last.taken, reward))])
            result = bot_run.play_stop(favoured, played.stop, bot).result
            after = turns_needed(result, favoured.setup_of_stop(played.stop).options)
            yield Trial(reward, result.won - played.result.won, before - after)


def turns_needed(result: GameResult, options: Options) -> float:
    """Finer than whole turns, so that fewer games tell rewards apart: a Group is one action.

    A win is earlier by its spare Groups. A loss is an action late, and later by those it lacks.
    """
    spare = len(result.groups) + options.illuminati_counts - basic_goal(options.goal_change).amount
    if result.won:
        return result.turns - max(spare, 0) / options.actions_per_turn
    return options.turn_limit + (1 + max(-spare, 0)) / options.actions_per_turn


class Totals:
    def __init__(self) -> None:
        self._gained = defaultdict[Reward, Sample](Sample)
        self._saved = defaultdict[Reward, Sample](Sample)

    def add(self, trial: Trial) -> None:
        row = Reward("group", "") if trial.reward.kind == "group" else trial.reward
        self._gained[row].add(trial.wins_gained)
        self._saved[row].add(trial.turns_saved)

    def reports(self) -> list[RewardReport]:
        """The best first."""
        found = [
            RewardReport(
                row.kind,
                row.card,
                gains.count,
                intervals.paired_shares(gains),
                intervals.mean(self._saved[row]),
            )
            for row, gains in self._gained.items()
        ]
        return sorted(found, key=lambda each: (-each.turns_saved.value, each.card))
