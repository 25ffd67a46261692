"""`hidden-hand demo`: the game at a convention booth."""
