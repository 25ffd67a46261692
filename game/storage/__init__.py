"""What is kept in the player's folder: saves and settings."""
