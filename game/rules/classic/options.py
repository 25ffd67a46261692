"""The variants of a game, each read in the one place that it changes."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True, slots=True)
class Options:
    pack: str = "second"
    illuminati_counts: bool = False
    # The player's Illuminati; empty deals one at random.
    illuminati: str = ""
    starting_groups: int = 4
    ufos_choose_goal: bool = False
    targeting: Literal["die", "best"] = "die"
