"""The newspaper: clippings on the table, the front page at the end, and its picture."""
