"""What the full classic game adds to the table: several seats at one screen."""
