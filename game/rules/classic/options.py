"""The variants of a game, each read in the one place that it changes."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True, slots=True)
class Options:
    pack: str = "second"
    # Those that are dealt beside the base set.
    sets: tuple[str, ...] = ()
    illuminati_counts: bool = False
    # The player's Illuminati; empty deals one at random.
    illuminati: str = ""
    starting_groups: int = 4
    ufos_choose_goal: bool = False
    targeting: Literal["die", "best"] = "die"
    # Added to the Servants' strength, and to the count of their pile.
    servants_bonus: int = 0
    head_start: int = 0
    # The rest are for a game between rivals.
    players: int = 4
    # An Illuminati for each seat in turn; an empty name, or none, deals one at random.
    lineup: tuple[str, ...] = ()
    refill: int = 3
    # Added to the basic goal (C17.1).
    goal_change: int = 0
    round_limit: int = 40
    marathon: bool = False
    hidden_goals: bool = False
    crowd_income: bool = False
    hidden_money: bool = False
