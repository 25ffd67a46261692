"""Several seats at one screen, in either game: names, hand-overs and the overview."""
