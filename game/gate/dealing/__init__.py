"""Deals and promises as a person meets them, alike in both games."""
