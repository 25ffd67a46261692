"""The prompts that the Servants challenge and the full game share."""
