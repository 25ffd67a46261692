"""Hidden Hand. The public surface is the command line and the file formats in docs/."""
