"""What the gate answered for a person, who was not asked."""

from typing import NamedTuple

from game.gate.spaces import Space
from game.rules.core.decisions import Choice
from game.rules.core.verbs import DecisionKind


class Settled(NamedTuple):
    seat: int
    kind: DecisionKind
    choices: tuple[Choice, ...]
    # Whether it was found with their secrets in view, so that its words are for them alone.
    in_private: bool
    # If it placed a Group, all the spaces that there were.
    spaces: tuple[Space, ...] = ()
