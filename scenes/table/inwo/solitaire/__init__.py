"""What the solitaire game adds to the table."""
