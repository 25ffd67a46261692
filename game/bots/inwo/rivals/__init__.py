"""Bots for INWO among rivals."""
