"""Looking ahead, in any mode: the `search` bot, hints, and the review of a finished game."""
