"""Several seats at one screen, in either game: their panels, names and hand-overs."""
