"""The only way to a game in play: what a seat sees, what it is asked, and what it answers."""
