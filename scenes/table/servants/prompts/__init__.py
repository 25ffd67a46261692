"""The prompts of the Servants challenge."""
