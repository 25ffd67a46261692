"""The bots of the classic game: against the Servants, and among rivals."""
