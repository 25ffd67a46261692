"""A prompt puts one decision, or one step towards it, to the player. None computes a rule."""
