"""A game being played, without pygame."""
