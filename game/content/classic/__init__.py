"""The classic game's cards, options and scenarios."""
