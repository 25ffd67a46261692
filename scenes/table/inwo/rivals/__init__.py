"""INWO among people and bots."""
