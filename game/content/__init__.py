"""Turns YAML into validated, frozen definitions, and codes into words."""
