"""The parts of tools/count_clicks.py."""
