"""A sight, made ready for a page to draw: every word, colour and place is worked out here."""
