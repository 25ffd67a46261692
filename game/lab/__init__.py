"""Games played by bots, in bulk."""
