"""INWO: cards made of effects, the attack with its response windows, and the solitaire game."""
