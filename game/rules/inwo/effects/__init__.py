"""The effects that happen once, a family to a file. Lasting ones are read where they apply."""
