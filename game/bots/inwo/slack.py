"""An Illuminati's tokens, where they count toward its goal (A4)."""

from game.rules.inwo.state import State


def most_counted(state: State, card: str) -> int:
    """How many of a card's tokens can count."""
    return max((goal.tokens for goal in state.card(card).goals), default=0)


def is_counted(state: State, card: str) -> bool:
    """Whether spending one of a card's tokens would set its player back by a Group."""
    return 0 < state.tokens.get(card, 0) <= most_counted(state, card)
