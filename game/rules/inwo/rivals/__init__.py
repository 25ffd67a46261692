"""INWO for two to six players: set-up, the two ways of taking turns, deals and victory."""
