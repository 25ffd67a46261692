"""What happened, as JSON-ready records. docs/formats.md lists the events and their fields."""

from typing import Any

Event = dict[str, Any]

BANK = ""


def as_seen_by(event: Event, seat: int | None) -> Event:
    """An event's `private` part names a seat, perhaps a witness, and what only they are told."""
    if "private" not in event:
        return event
    public = {key: value for key, value in event.items() if key != "private"}
    private = event["private"]
    told = (private["seat"], private.get("witness", private["seat"]))
    return public | private if seat in told else public
