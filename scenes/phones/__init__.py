"""The ways into a game with phones."""
