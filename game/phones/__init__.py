"""Phones as hands: the room that they join, and the server that reaches them."""
