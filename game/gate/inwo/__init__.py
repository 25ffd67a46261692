"""What the gate must know of INWO."""
