"""What the window and a phone both show of a game: portraits of cards, and words. No pygame."""
