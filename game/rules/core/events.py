"""What happened, as JSON-ready records. docs/formats.md lists the events and their fields."""

from typing import Any

Event = dict[str, Any]

BANK = ""
