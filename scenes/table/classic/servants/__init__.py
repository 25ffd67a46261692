"""What the Servants challenge adds to the table."""
