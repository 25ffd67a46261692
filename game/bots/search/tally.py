"""A seat's position in a player's terms, by which a hint tells two moves apart."""

from typing import Literal, NamedTuple

Figure = Literal[
    "groups",
    "income",
    "money",
    "ready",
    "arrows",
    "power",
    "tokens",
    "hand",
    "resources",
    "waiting",
]


class GoalCount(NamedTuple):
    what: str
    have: int
    need: int


class Tally(NamedTuple):
    figures: dict[Figure, int]
    # Each Group in its structure, with what that adds to the figures.
    groups: dict[str, dict[Figure, int]]
    # The goal that it is nearest to.
    goal: GoalCount | None
    goal_met: bool
    # Its Specials or Plots.
    hand: tuple[str, ...]
    # The Groups that it may still attack from its hand, and the card that keeps them after a miss.
    waiting: tuple[str, ...] = ()
    keeper: str = ""
    with_tokens: tuple[str, ...] = ()
    # The Groups on the table that belong to nobody, and the target of the attack in progress.
    uncontrolled: tuple[str, ...] = ()
    target: str = ""
    # The chances that the Servants attack, and that they destroy a Group in spite of all its money.
    exposure: float = 0
    peril: float = 0
