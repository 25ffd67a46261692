"""The variants of a game, each read in the one place that it changes."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Options:
    pack: str = "inwo"
    # The player's Illuminati; empty deals one at random.
    illuminati: str = ""
    # "starter", "whole", or the file that `listed` came from (L1.1).
    collection: str = "starter"
    listed: tuple[str, ...] = ()
    copies: int = 3
    rival_cards: bool = True
    basic_goal: int = 10
