"""What happened, as JSON-ready records. docs/formats.md lists the events and their fields."""

from typing import Any

Event = dict[str, Any]

BANK = ""


def as_seen_by(event: Event, seat: int | None) -> Event:
    """An event's `private` part names one seat, and the fields that only this seat is told."""
    if "private" not in event:
        return event
    public = {key: value for key, value in event.items() if key != "private"}
    return public | event["private"] if event["private"]["seat"] == seat else public
