"""What the seats have promised, done to each other and said. It follows public events alone."""
