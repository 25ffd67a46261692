"""What a rival's secret goal may be, and how likely each is (C13.8)."""

from typing import NamedTuple

from game.bots.classic.rivals import guessing, holdings, race
from game.bots.classic.rivals.holdings import Holdings
from game.rules.classic.goals import Progress
from game.rules.classic.rivals import setup
from game.rules.classic.state import State

# A goal that is at most so many actions further off than the nearest is guarded against too.
_AS_NEAR = 0.5


class Suspicion(NamedTuple):
    """A goal that a rival may have."""

    chance: float
    # Their holdings, if it is theirs.
    held: Holdings
    progress: Progress

    @property
    def actions_short(self) -> float:
        return race.actions_at(self.held.build.income, self.progress)


def _lots(progress: Progress) -> int:
    """Keener than a playout's guess, which has to try the unlikely too: a player pursues a goal."""
    # Groups and money come to anybody, but few kill again and again for nothing.
    tells = max(progress.have, 1) if progress.goal.kind == "destroyed" else 1
    return tells * guessing.lots_for(progress) ** 2


def suspicions(view: State, held: Holdings) -> list[Suspicion]:
    """The nearest first. A goal that is met would have won, so it is not theirs."""
    trials = (held.with_goal(view, view.card(card).goal) for card in setup.models(view))
    special = ((trial, each) for trial in trials for each in holdings.standing(view, trial)[1:])
    unmet = [(_lots(each), trial, each) for trial, each in special if not each.met]
    all_lots = sum([lots for lots, _, _ in unmet])
    found = (Suspicion(lots / all_lots, trial, progress) for lots, trial, progress in unmet)
    return sorted(found, key=lambda each: each.actions_short)


def nearest(suspected: list[Suspicion]) -> list[Progress]:
    """The goals whose last step is fought, however unlikely each is."""
    least = min([each.actions_short for each in suspected], default=0)
    return [each.progress for each in suspected if each.actions_short <= least + _AS_NEAR]


def chance_of_funding(suspected: list[Suspicion], amount: int) -> float:
    """That a payment is just what a secret hoard lacks, beyond its next income."""
    hoards = (each for each in suspected if each.progress.goal.kind == "money")
    return sum(
        each.chance
        for each in hoards
        if 0 < each.progress.need - each.progress.have - each.held.build.income <= amount
    )
