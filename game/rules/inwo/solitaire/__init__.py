"""The solitaire game (L1 to L3), on top of the base rules."""
