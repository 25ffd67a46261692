"""What each seat is asked in INWO among rivals."""
