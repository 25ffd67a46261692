"""The bots of INWO: alone, and among rivals."""
