"""The rules that every INWO mode shares. A mode adds its turn, "draw", "land", "hand_limit"."""

from game.rules.core.engine import Rulebook
from game.rules.inwo import (
    attacks,
    deck_picks,
    drafting,
    moving,
    rehoming,
    relief,
    resolving,
    results,
    second_copies,
    succession,
    windows,
)
from game.rules.inwo.effects import catalogue
from game.rules.inwo.state import State

BASE_RULES: Rulebook[State] = {
    **attacks.RULES,
    **catalogue.RULES,
    **drafting.RULES,
    **moving.RULES,
    **rehoming.RULES,
    **succession.RULES,
    **relief.RULES,
    **resolving.RULES,
    **results.RULES,
    **second_copies.RULES,
    **deck_picks.RULES,
    "window": windows.question(),
}
