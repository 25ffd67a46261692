"""What the two INWO tables share."""
