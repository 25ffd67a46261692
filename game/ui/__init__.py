"""Sprites, dice, camera, widgets and input. Knows no rule."""
