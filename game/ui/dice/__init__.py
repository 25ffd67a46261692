"""Dice that tumble to a result already decided."""
