"""INWO's cards, options and scenarios."""
