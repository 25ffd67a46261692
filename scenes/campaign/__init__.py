"""The campaign's screens: a run's beginning, its map, its rewards and its closing page."""
