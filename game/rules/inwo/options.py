"""The variants of a game, each read in the one place that it changes."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, get_args

# The INWO2 fixes, X1 to X6.
Switch = Literal[
    "goal_discounts",
    "weak_stoppers",
    "five_steps",
    "any_time",
    "simple_secrecy",
    "simple_immunity",
]
SWITCHES: tuple[Switch, ...] = get_args(Switch)
# The options under which a card may say something else.
FormSwitch = Literal[Switch, "lone_powers", "weekend"]


class DeckList(NamedTuple):
    """What one player brings (N2.1)."""

    name: str
    illuminati: str
    # The other cards by name, once for each copy, in order of name.
    cards: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Options:
    pack: str = "inwo"
    basic_goal: int = 10
    # Whether the expansions' victory stoppers are in the game, and which other sets are.
    stoppers: bool = False
    sets: tuple[str, ...] = ()

    goal_discounts: bool = False
    weak_stoppers: bool = False
    five_steps: bool = False
    any_time: bool = False
    simple_secrecy: bool = False
    simple_immunity: bool = False

    # The lone player's Illuminati; empty deals one at random.
    illuminati: str = ""
    # "starter", "whole", or the file that `listed` came from (L1.1).
    collection: str = "starter"
    listed: tuple[str, ...] = ()
    copies: int = 3
    rival_cards: bool = True
    # The cards in the Target deck and in the Plot deck, and so the turns (L1.4, L1.6).
    deck_size: int = 15
    # The rank that the options below were set from (L4).
    rank: int = 0
    # Two Plots and two Targets turn up, and the player has one of each.
    choices: bool = False
    # Each Illuminati has the ability and the goal that it was given for playing alone.
    lone_powers: bool = False
    useful_plots: bool = False
    # Whether the Plot deck may hold Disasters and Assassinations.
    strikes: bool = True
    # What every Target adds to its defence; and whether more, as the player's conquests grow.
    target_bonus: int = 0
    suspicion: bool = False
    hand_size: int = 3
    trading: bool = True
    # The next turn's Targets lie face up.
    preview: bool = False
    # More defence: the other Target's Power; a Target's arrows; the leader's steps from the top.
    solidarity: bool = False
    connections: bool = False
    leaks: bool = False
    # Groups lose their tokens as a turn ends.
    tokens_lapse: bool = False

    players: int = 1
    decks: Literal["own", "shared"] = "shared"
    # The deck of each seat. One that has None, or no entry, is dealt another from `stock`.
    lineup: tuple[DeckList | None, ...] = ()
    stock: tuple[DeckList, ...] = ()
    # The edition of the ready-made decks that `stock` was filled from.
    deck_edition: int = 1
    turns: Literal["standard", "shared"] = "standard"
    more_action: bool = False
    shorter_plots: bool = False
    # Seconds for a go, or 0. The table keeps the clock: the rules see only a pass (P4.3).
    time_limit: int = 0
    round_limit: int = 40
    # A seat may claim only as its own turn is about to begin (H1).
    hold_to_win: bool = False
    # The game is taken to be played outside working hours, which Australia asks about.
    weekend: bool = False

    @property
    def one_big_deck(self) -> bool:
        return self.players > 1 and self.decks == "shared"

    @property
    def switches(self) -> tuple[Switch, ...]:
        return tuple(name for name in SWITCHES if getattr(self, name))

    @property
    def forms(self) -> tuple[FormSwitch, ...]:
        """Those that the cards are dealt in."""
        others: tuple[FormSwitch, ...] = ("lone_powers", "weekend")
        return (*self.switches, *(name for name in others if getattr(self, name)))

    @property
    def cards_a_turn(self) -> int:
        """From each of a lone player's decks."""
        return 2 if self.choices else 1
