"""Bots for the solitaire game."""
