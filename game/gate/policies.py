"""Each mode's policy."""

from typing import Any

from game.gate.classic.policy import ClassicPolicy, ServantsPolicy
from game.gate.inwo.policy import InwoPolicy, SolitairePolicy
from game.gate.policy import Policy

POLICIES: dict[str, Policy[Any]] = {
    "servants": ServantsPolicy(),
    "solitaire": SolitairePolicy(),
    "classic": ClassicPolicy(),
    "inwo": InwoPolicy(),
}
