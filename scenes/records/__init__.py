"""What outlasts a game: saves and replays, the daily deal, statistics and achievements."""
