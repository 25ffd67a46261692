"""Bots for the classic game among rivals."""
