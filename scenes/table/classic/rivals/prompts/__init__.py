"""The prompts of a game among rivals."""
