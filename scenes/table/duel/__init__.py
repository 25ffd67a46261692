"""An attack as a scene: two cards face to face, their sums, the dice and the verdict."""
