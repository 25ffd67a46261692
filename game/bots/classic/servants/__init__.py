"""Bots for the Servants challenge."""
