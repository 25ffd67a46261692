"""The screen on which a game is chosen and dealt."""
