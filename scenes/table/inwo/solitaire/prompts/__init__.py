"""The prompts of the solitaire game."""
