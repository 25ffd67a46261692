"""The variants of a game, each read in the one place that it changes."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal


@dataclass(frozen=True)
class Options:
    pack: str = "second"
    # Those that are dealt beside the base set.
    sets: tuple[str, ...] = ()
    illuminati_counts: bool = False
    # The player's Illuminati; empty deals one at random.
    illuminati: str = ""
    starting_groups: int = 4
    actions_per_turn: int = 2
    free_transfers: int = 2
    pass_reward: int = 5
    # Added to the cards that a turn draws: two alone (S2.2), and one among rivals (C4.3).
    draw_change: int = 0
    # Added to the basic goal (C17.1).
    goal_change: int = 0
    # These are for the Servants challenge.
    turn_limit: int = 8
    pile_limit: int = 8
    ufos_choose_goal: bool = False
    targeting: Literal["die", "best"] = "die"
    # Added to the Servants' strength, and to the count of their pile.
    servants_bonus: int = 0
    head_start: int = 0
    # Only a label: the rules read the options that a rank sets.
    rank: int = 0
    # S4.3, taken literally.
    success_costs_turn: bool = False
    # Whether each Illuminati has the ability and the goal that it was given for playing alone.
    lone_powers: bool = False
    # Whether the effects that need a rival stay in the deck.
    rival_cards: bool = True
    # How many cultists move in a turn, and what is added to the number on each one's move.
    cult_moves: int = 1
    cult_zeal: int = 0
    # The share of each card's Income that the cult keeps, rounded down.
    skim_percent: int = 0
    # Money cannot bring the player's total above the one, or the Servants' below the other.
    # 0 sets no limit.
    bribe_ceiling: int = 0
    defence_floor: int = 0
    # The number in an Illuminati's own goal, as a share of that on its card.
    special_goal_percent: int = 100
    # The rest are for a game between rivals.
    players: int = 4
    # An Illuminati for each seat in turn; an empty name, or none, deals one at random.
    lineup: tuple[str, ...] = ()
    refill: int = 3
    round_limit: int = 40
    # A player with no Group is eliminated only after this many turns (C16.1).
    grace_turns: int = 3
    marathon: bool = False
    hidden_goals: bool = False
    crowd_income: bool = False
    hidden_money: bool = False
    # The rule cards in force against the Servants.
    twists: tuple[str, ...] = ()
    perks: tuple[str, ...] = ()
    cultists: tuple[str, ...] = ()
    # The Groups that start in the player's structure, and the Specials that start in hand.
    retinue: tuple[str, ...] = ()
    specials: tuple[str, ...] = ()

    @cached_property
    def rule_cards(self) -> tuple[str, ...]:
        return (*self.twists, *self.perks, *self.cultists)


AS_WRITTEN = Options()
