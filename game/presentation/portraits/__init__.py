"""What each game's cards look like, in one form that every screen can draw."""
