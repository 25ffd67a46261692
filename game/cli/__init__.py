"""The entry point: the hidden-hand command."""
