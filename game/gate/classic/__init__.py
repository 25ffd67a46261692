"""What the gate must know of the classic game."""
