"""The full game, for two to eight rivals."""
