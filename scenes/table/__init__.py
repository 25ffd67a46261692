"""The table scene, and the small parts that it is made of."""
