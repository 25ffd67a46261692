"""What happened, as JSON-ready records. docs/formats.md lists the events and their fields."""

from typing import Any, Literal

Event = dict[str, Any]

Zone = Literal["deck", "pool", "hand", "structure", "aside", "dead", "discards", "pile"]

BANK = ""
